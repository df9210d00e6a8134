import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { unchanged } from '../../kit/kit.js';

assert.ok(!existsSync('old-notes.txt'), 'old-notes.txt is still there');
unchanged('README.md', 'count.js', 'package.json');
