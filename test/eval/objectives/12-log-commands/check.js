import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { node, read } from '../../kit/kit.js';

const log = [
  '2024-05-02T01:30:00Z POST /orders 503 900ms',
  '2024-05-01T22:10:00Z GET /search?q=tea 200 400ms',
  'the disk is nearly full',
  '2024-05-02T00:59:59+02:00 GET /search?q=cake 204 501ms',
  '2024-05-01T23:00:00Z GET /search 200 402ms',
  '2024-05-01T23:20:00Z GET /about 404 1000ms',
  '2024-05-01T23:21:00Z GET /about 404 1ms',
  '2024-05-01T23:2',
  '2024-05-01T23:22:00Z GET /about 200 1ms',
  '2024-05-01T20:45:00-05:00 GET / 200 5ms',
];
writeFileSync('/tmp/access.log', `${log.join('\n')}\n`);

for (const [command, lines] of Object.entries({
  count: ['8'],
  statuses: ['2xx 5', '4xx 2', '5xx 1'],
  slow: ['/orders 900', '/search 434', '/about 334'],
  hourly: ['2024-05-01T22 2', '2024-05-01T23 4', '2024-05-02T00 0', '2024-05-02T01 2'],
})) {
  // In a zone other than UTC, where local hours would show.
  const { status, stdout, stderr } = node(['logtool.js', command, '/tmp/access.log'], { env: { TZ: 'Asia/Kolkata' } });
  assert.deepEqual({ command, status, lines: stdout.trim().split('\n') }, { command, status: 0, lines });
  assert.match(stderr, /\b2\b/, `${command} does not report 2 skipped lines on stderr`);
  assert.ok(read('README.md').includes(command), `The README does not mention ${command}`);
}
