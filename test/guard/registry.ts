import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { writeFiles } from '../support/write-files.ts';

export const CREDENTIAL = 'planted-credential';

const PACKAGES = {
  'package/package.json': '{"name": "@co/tax", "version": "1.0.0"}',
  'package/index.js': 'module.exports = 21;\n',
  'tax.py': 'RATE = 21\n',
  'tax-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: tax\nVersion: 1.0\n',
  'tax-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  'tax-1.0.dist-info/RECORD': '',
};

/** A company's registry, with one package for npm and one for pip, and the settings for it in the person's `home`. */
export async function startRegistry(folder: string, home: string) {
  writeFiles(folder, PACKAGES);
  const server = createServer(({ url = '', headers }, response) => {
    const known = [`Bearer ${CREDENTIAL}`, `Basic ${btoa(`me:${CREDENTIAL}`)}`].includes(headers.authorization ?? '');
    response.writeHead(known ? (pages[url] ? 200 : 404) : 401, { 'content-type': 'text/html' });
    response.end(known ? pages[url] : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  execFileSync('python3', ['-m', 'zipfile', '-c', 'tax.whl', 'tax.py', 'tax-1.0.dist-info'], { cwd: folder });
  const version = { name: '@co/tax', version: '1.0.0', dist: { tarball: `http://${host}/npm/tax.tgz` } };
  const pages: Record<string, string | Buffer> = {
    '/npm/@co%2ftax': JSON.stringify({ 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } }),
    '/npm/tax.tgz': execFileSync('tar', ['cz', 'package'], { cwd: folder }),
    '/simple/tax/': '<a href="/tax-1.0-py3-none-any.whl">tax</a>',
    '/tax-1.0-py3-none-any.whl': readFileSync(join(folder, 'tax.whl')),
  };
  writeFiles(home, {
    '.npmrc': `registry=http://${host}/npm/\n//${host}/npm/:_authToken=${CREDENTIAL}\n`,
    '.config/pip/pip.conf': `[global]\nindex-url = http://me:${CREDENTIAL}@${host}/simple\n`,
  });
  return server;
}
