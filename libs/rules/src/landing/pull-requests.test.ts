import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { compareLink, forgeOf } from './pull-requests.ts';

const linkFor = (remote: string, base = 'main') => {
  const forge = forgeOf(remote);
  return forge && compareLink(forge, base, 'lampson/O-2');
};

test.each([
  'https://github.com/acme/shop',
  'https://github.com/acme/shop.git/',
  'https://me:s3cr%40t@GitHub.com/acme/shop.git',
  'git@github.com:acme/shop.git',
  'git@github.com-work:acme/shop.git',
  'github.com:/acme/shop',
  'ssh://git@ssh.github.com:443/acme/shop.git',
  'git://github.com/acme/shop.git',
])('%s is on GitHub', (remote) => {
  expect(linkFor(remote)).toBe('https://github.com/acme/shop/compare/main...lampson/O-2?expand=1');
});

test.each([
  [
    'http://git.example.test:3000/acme/shop.git',
    'http://git.example.test:3000/acme/shop/compare/main...lampson/O-2?expand=1',
  ],
  ['git@codeberg.org:acme/shop.git', 'https://codeberg.org/acme/shop/compare/main...lampson/O-2'],
  [
    'ssh://git@gitlab.example.test:2222/acme/web/shop.git',
    'https://gitlab.example.test/acme/web/shop/-/merge_requests/new?merge_request%5Bsource_branch%5D=lampson%2FO-2&merge_request%5Btarget_branch%5D=main',
  ],
  [
    'git@bitbucket.org:acme/shop.git',
    'https://bitbucket.org/acme/shop/pull-requests/new?source=lampson%2FO-2&dest=main',
  ],
  [
    'git@ssh.dev.azure.com:v3/acme/web/shop',
    'https://dev.azure.com/acme/web/_git/shop/pullrequestcreate?sourceRef=lampson%2FO-2&targetRef=main',
  ],
  ...[
    '/srv/shop.git',
    '../acme/shop',
    'C:/acme/shop',
    'file:///acme/shop',
    'me@box:/srv/git/shop.git',
    'me@box:shop',
    '',
  ].map((remote): [string, null] => [remote, null]),
])('%s gives %s', (remote, link) => {
  expect(linkFor(remote)).toBe(link);
});

test("a link holds no credential, and a branch's name stays a name", async () => {
  const word = fc.string({ unit: 'grapheme-ascii', minLength: 1 });
  const property = fc.property(word, word, (password, base) => {
    const remote = `https://me:${encodeURIComponent(password)}@github.com/acme/shop.git`;
    const link = linkFor(remote, `x${base}`.replaceAll('.', '')) ?? '';
    expect(link).toMatch(/^https:\/\/github\.com\/acme\/shop\/compare\/[^?#\s]+\?expand=1$/);
    expect(decodeURIComponent(link)).toContain(`/compare/x${base.replaceAll('.', '')}...`);
  });
  await fc.assert(property, { seed: 7 });
});
