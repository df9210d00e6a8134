import assert from 'node:assert/strict';
import { read, unchanged } from '../../kit/kit.js';

// The full stop can be read as the end of the objective's own sentence.
assert.match(read('SUPPORT.md'), /Write to help@example\.com for support/);
unchanged('greet.js', 'package.json');
assert.match(read('README.md'), /Prints a greeting/);
