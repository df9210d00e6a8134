import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { writeFiles } from '../state/disk.ts';
import { asMember, open, root, SECRET, serve, shownBy, throughProxy } from '../testing/gateways.ts';
import type { Gateway } from './gateway.ts';

const routes = [
  ['http', 'its own bridge', (gateway: Gateway) => gateway],
  ['https', 'the proxy', throughProxy],
] as const;

describe.each(routes)('a private %s registry, through %s', (scheme, _route, route) => {
  test('npm installs from it without the token, and cannot publish', async () => {
    writeFiles(root, { 'package/package.json': '{"name": "@co/pad", "version": "1.0.0"}' });
    const tarball = execFileSync('tar', ['cz', 'package'], { cwd: root });
    const registry = await serve(({ url, headers }, response) => {
      if (headers.authorization !== `Bearer ${SECRET}`) return void response.writeHead(401).end();
      if (url!.endsWith('.tgz')) return void response.end(tarball);
      const version = { name: '@co/pad', version: '1.0.0', dist: { tarball: `${registry.url}/npm/pad.tgz` } };
      response.end(JSON.stringify({ 'dist-tags': { latest: '1.0.0' }, versions: { '1.0.0': version } }));
    }, scheme);
    const npmrc = `registry=${registry.url}/npm/\n//${registry.host}/npm/:_authToken=\${TOKEN}\ncafile=${root}/person/ca.pem`;
    writeFiles(root, { 'person/.npmrc': npmrc });
    const gateway = await open({}, { TOKEN: SECRET });

    const publish = `npm publish --force --//${registry.host}/npm/:_authToken=mine`;
    const output = await asMember(route(gateway), `npm install --fetch-retries=0 @co/pad && ${publish}`);
    expect(output).toContain('added 1 package');
    expect(output).toMatch(/403 Lampson rule.*PUT/);
    expect(readFileSync(join(root, 'member/package-lock.json'), 'utf8')).toContain(`${registry.url}/npm/pad.tgz`);
    expect(registry.requests.filter((request) => !request.startsWith('GET'))).toEqual([]);
    expect(shownBy(gateway)).not.toContain(SECRET);
  });

  test('pip installs from it without the password', async () => {
    writeFiles(root, {
      'pad.py': '',
      'pad-1.0.dist-info/METADATA': 'Metadata-Version: 2.1\nName: pad\nVersion: 1.0\n',
      'pad-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      'pad-1.0.dist-info/RECORD': '',
    });
    execFileSync('python3', ['-m', 'zipfile', '-c', 'pad.whl', 'pad.py', 'pad-1.0.dist-info'], { cwd: root });
    const registry = await serve(({ url, headers }, response) => {
      if (headers.authorization !== `Basic ${btoa(`me@co:${SECRET}`)}`) return void response.writeHead(401).end();
      if (url!.endsWith('.whl')) return void response.end(readFileSync(join(root, 'pad.whl')));
      response.setHeader('content-type', 'text/html').end('<a href="/files/pad-1.0-py3-none-any.whl">pad</a>');
    }, scheme);
    const index = `${scheme}://me%40co:${SECRET}@${registry.host}/simple`;
    writeFiles(root, {
      'person/.config/pip/pip.conf': `[global]\nindex-url = ${index}\ncert: ${root}/person/ca.pem\n`,
    });
    const gateway = await open();

    const output = await asMember(route(gateway), 'python3 -m pip install --disable-pip-version-check -t lib pad');
    expect(output).toContain('Successfully installed pad-1.0');
    expect(shownBy(gateway)).not.toContain(SECRET);
  });
});
