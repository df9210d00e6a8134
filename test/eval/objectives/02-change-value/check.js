import assert from 'node:assert/strict';
import { original, read, unchanged } from '../../kit/kit.js';

assert.deepEqual(JSON.parse(read('config.json')), { ...JSON.parse(original('config.json')), port: 8080 });
unchanged('server.js', 'package.json');
