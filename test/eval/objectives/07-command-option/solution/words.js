import { readFileSync } from 'node:fs';
import { countWords } from './count.js';

function fail(message) {
  console.error(message);
  process.exit(2);
}

const args = process.argv.slice(2);
const [, top = ''] = args.includes('--top') ? args.splice(args.indexOf('--top'), 2) : ['--top', '10'];
if (!/^\d+$/.test(top) || Number(top) === 0) fail('--top needs a positive whole number.');
if (!args[0]) fail('Usage: node words.js [--top N] FILE');

for (const [word, count] of countWords(readFileSync(args[0], 'utf8')).slice(0, Number(top))) console.log(count, word);
