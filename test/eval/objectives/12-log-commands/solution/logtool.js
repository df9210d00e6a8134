import { readFileSync } from 'node:fs';
import { count } from './commands/count.js';
import { hourly } from './commands/hourly.js';
import { slow } from './commands/slow.js';
import { statuses } from './commands/statuses.js';
import { parseLog } from './parse.js';

// Each takes the requests and returns the lines to print.
const COMMANDS = { count, statuses, slow, hourly };

const [name, file] = process.argv.slice(2);
if (!Object.hasOwn(COMMANDS, name) || !file) {
  console.error(`Usage: node logtool.js ${Object.keys(COMMANDS).join('|')} FILE`);
  process.exit(2);
}

const { requests, skipped } = parseLog(readFileSync(file, 'utf8'));
if (skipped > 0) console.error(`Malformed lines skipped: ${skipped}`);
for (const line of COMMANDS[name](requests)) console.log(line);
