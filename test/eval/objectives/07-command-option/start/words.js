import { readFileSync } from 'node:fs';
import { countWords } from './count.js';

const file = process.argv[2];
if (!file) {
  console.error('Usage: node words.js FILE');
  process.exit(2);
}

for (const [word, count] of countWords(readFileSync(file, 'utf8')).slice(0, 10)) console.log(count, word);
