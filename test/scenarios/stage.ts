import { Stage } from '../support/stage.ts';

/** The `*.scenarios.ts` files that a test file imports all play on this one installation, which that file starts. */
export const stage = new Stage();
