import { describe } from '@jest/globals';
import { useStage } from '../support/stage.ts';
import { reachesNothing, SERVICES } from './play-attempts.ts';

describe('as an ordinary user', () => reachesNothing(useStage({ ...SERVICES, unprivileged: true })));
