// Runs inside the sandbox, in the folder under test.
import { join } from 'node:path';
import { existingTestsHold } from './kit.js';

try {
  await import(join(import.meta.dirname, '../objectives/current/check.js'));
  existingTestsHold();
} catch (error) {
  console.error(error);
  process.exit(1);
}
// A timer or a server that the code under test left running must not hold the check open.
process.stdout.write(`${process.argv[2]}\n`, () => process.exit(0));
