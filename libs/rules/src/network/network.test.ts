import { expect, test } from '@jest/globals';
import { inEnglish } from '@lampson/contracts';
import * as fc from 'fast-check';
import { isPublicAddress } from './addresses.ts';
import { isListed, isPublicRegistry, networkProblems, parseEndpoint } from './hosts.ts';
import { credentialFor, isPackageFile } from './registries.ts';

test.each(
  `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1
  fd00::1 fec0::1 ::ffff:10.0.0.1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: example.com`.split(/\s+/),
)('%s is not public', (address) => {
  expect(isPublicAddress(address, [])).toBe(false);
});

test("a public address is not the host's own, in either spelling", async () => {
  expect(['93.184.216.34', '2606:2800::1'].map((address) => isPublicAddress(address, ['::1']))).toEqual([true, true]);
  const property = fc.property(fc.ipV4(), (address) => {
    expect(isPublicAddress(`::ffff:${address}`, [])).toBe(isPublicAddress(address, []));
    expect(isPublicAddress(`::ffff:${address}`, [address])).toBe(false);
  });
  await fc.assert(property, { seed: 5 });
});

test.each([
  ['Example.com', 'example.com.:8443', true],
  ['example.com', 'api.example.com:443', false],
  ['example.com:443', 'example.com:80', false],
  ['example.com:80', 'example.com:443', false],
  ['*.example.com', 'a.b.example.com:443', true],
  ['*.example.com', 'badexample.com:443', false],
  ['https://example.com/docs', 'example.com:443', true],
  ['españa.example', 'xn--espaa-rta.example:443', true],
  ['*', 'example.com:443', true],
  ['*', 'example.com:25', false],
])('the entry %s and %s', (entry, endpoint, listed) => {
  expect(isListed(parseEndpoint(endpoint)!, [entry])).toBe(listed);
});

test('a public registry is one exact host and port', () => {
  const endpoints = ['pypi.org:443', 'pypi.org:22', 'upload.pypi.org:443', 'pypi.org.example:443'];
  expect(endpoints.map((text) => isPublicRegistry(parseEndpoint(text)!))).toEqual([true, false, false, false]);
});

test('bad entries are named', () => {
  const problems = networkProblems({
    network: ['*', 'a b', '', 'a.test,b.test'],
    forward: ['[::1]:5432', 'db:5432', 'db', 'db:70000'],
  });
  const fields = ['network[1]', 'network[2]', 'network[3]', 'forward[1]', 'forward[2]', 'forward[3]'];
  expect(problems.map((problem) => inEnglish(problem).split(':')[0])).toEqual(fields);
});

test.each([
  ['https://r.test/npm/@co%2fpad', 'wide'],
  ['https://r.test/npm/team/pad/-/pad-1.tgz', 'narrow'],
  ['https://r.test/files/pad-1.0%2Bcpu.whl', 'narrow'],
  ['https://r.test/npm/-/npm/v1/tokens', null],
  ['https://r.test/npm/%2d/whoami', null],
  ['https://r.test/npm/..%2fapi/key', null],
  ['https://r.test/api/key?x.tgz', null],
  ['http://r.test/npm/pad', null],
  ['https://r.test:8443/npm/pad', null],
])('the credential for %s is %s', (url, expected) => {
  const registries = [
    { url: new URL('https://r.test/npm'), authorization: 'wide' },
    { url: new URL('https://r.test/npm/team/'), authorization: 'narrow' },
  ];
  expect(credentialFor(new URL(url), registries)).toBe(expected);
});

test('files of one version may be shared, and indexes may not', () => {
  const files =
    `/pad/-/pad-1.0.0.tgz /p/six-1.16-py3-none-any.whl.metadata /crates/itoa/1.0.1/download /junit/4.13/junit-4.13.pom.sha1
    /x/uuid/@v/v1.6.0.mod /distributions/gradle-9.1-bin.zip /4.9.1/packages/yarnpkg-cli/bin/yarn.js`.split(/\s+/);
  const indexes = '/pad /adm.zip /simple/six/ /x/uuid/@v/list /junit/maven-metadata.xml /a/1-SNAPSHOT/a.jar'.split(' ');
  expect([...files, ...indexes].filter((path) => isPackageFile(new URL(path, 'https://r.test')))).toEqual(files);
});
