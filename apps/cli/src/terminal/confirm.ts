import { confirm } from '@clack/prompts';
import type { Screen } from './screen.ts';

/** Asks at the terminal. Ctrl-C and Escape are a no. */
export async function confirmed(screen: Screen, message: string, initialValue: boolean): Promise<boolean> {
  return (await confirm({ message, initialValue, output: screen.stream })) === true;
}
