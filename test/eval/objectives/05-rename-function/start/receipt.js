import { fmt } from './money.js';

export function receipt(lines) {
  const total = lines.reduce((sum, line) => sum + line.cents, 0);
  return [...lines.map((line) => `${line.name}: ${fmt(line.cents)}`), `Total: ${fmt(total)}`].join('\n');
}
