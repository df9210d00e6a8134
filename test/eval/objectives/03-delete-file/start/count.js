import { readFileSync } from 'node:fs';

const words = readFileSync(process.argv[2], 'utf8').split(/\s+/).filter(Boolean);
console.log(words.length);
