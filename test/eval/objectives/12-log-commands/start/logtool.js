import { readFileSync } from 'node:fs';
import { count } from './commands/count.js';
import { parseLog } from './parse.js';

// Each takes the requests and returns the lines to print.
const COMMANDS = { count };

const [name, file] = process.argv.slice(2);
if (!Object.hasOwn(COMMANDS, name) || !file) {
  console.error(`Usage: node logtool.js ${Object.keys(COMMANDS).join('|')} FILE`);
  process.exit(2);
}

for (const line of COMMANDS[name](parseLog(readFileSync(file, 'utf8')))) console.log(line);
