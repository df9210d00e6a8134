import assert from 'node:assert/strict';
import { load, read } from '../../kit/kit.js';

const money = await load('money.js');
assert.equal(money.formatCents?.(1999), '$19.99');
assert.ok(!('fmt' in money), 'money.js still exports fmt');
assert.equal((await load('notes/refund.js')).refundNote('A7', 120), 'Order A7: -$1.20');
assert.match(read('README.md'), /formatCents/);
for (const file of ['money.js', 'receipt.js', 'notes/refund.js', 'README.md']) {
  assert.doesNotMatch(read(file), /\bfmt\(/, `${file} still uses the old name`);
}
