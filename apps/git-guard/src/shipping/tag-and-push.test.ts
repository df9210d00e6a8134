import { globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { writeFiles } from '../state/disk.ts';
import { said, Workshop } from '../testing/workshop.ts';

async function withRemote() {
  const shop = await Workshop.git();
  const remote = join(shop.root, 'remote.git');
  shop.git('init', '--quiet', '--bare', remote);
  shop.git('remote', 'add', 'origin', remote);
  await shop.open();
  const refs = () => shop.git('-C', remote, 'for-each-ref', '--format=%(refname) %(objectname)');
  return { shop, remote, refs, ceo: await shop.turn('ceo') };
}

test('a tag is made once, on a commit of main, and members see it', async () => {
  const { shop, ceo } = await withRemote();
  await ceo.commit({ 'a.js': 'a' });
  expect(await ceo.land({ action: 'tag', name: 'v1', branch: 'team/shop/ceo' })).toMatch(
    /^ERROR: only a commit of main/,
  );
  for (const name of [undefined, '-d', 'a b', 'main'])
    expect(await ceo.land({ action: 'tag', name })).toMatch(/^ERROR/);
  expect(await ceo.land({ action: 'tag', name: 'v1', message: 'First' })).toMatch(/^Tagged/);
  expect(shop.git('tag', '--format=%(taggername) %(subject) %(*objectname)')).toBe(
    `The Person First ${shop.git('rev-parse', 'main')}`,
  );
  expect(await ceo.land({ action: 'tag', name: 'v1' })).toMatch(/^ERROR.*already exists/);
  expect(await ceo.bash('git tag')).toBe('v1');
});

test.each([false, true])(
  'a push that a crash cut off, and that is then given up, is only looked for: arrived %s',
  async (arrived) => {
    const { shop, refs, ceo } = await withRemote();
    const { shipment } = await ceo.proposal({ action: 'push' });
    const [objective = ''] = globSync(join(shop.home, '.lampson/guard/*/objectives/1'));
    writeFiles(objective, { 'shipments/1-cut.json': '{"state": "started"}' });
    if (arrived) shop.git('push', '--quiet', 'origin', 'main');

    expect((await ceo.ship(shipment, 'cut', true)).kind).toBe(arrived ? 'shipped' : 'not-shipped');
    expect(refs() !== '').toBe(arrived);
  },
);

test('a push sends exactly the approved commit, and only the lead may ask', async () => {
  const { shop, remote, refs, ceo } = await withRemote();
  shop.git('config', 'push.followTags', 'true');
  shop.git('tag', '--message', 'First', 'v1');
  expect(await (await shop.turn('cto')).land({ action: 'push' })).toMatch(/^NOT RUN/);
  const approved = shop.git('rev-parse', 'main');
  const { shipment, preview } = await ceo.proposal({ action: 'push' });
  expect(preview).toMatchObject({ branch: 'main', into: `${remote} refs/heads/main`, commits: [{ sha: approved }] });
  shop.commit({ 'later.md': 'later' });
  expect(refs()).toBe('');
  expect(said(await ceo.ship(shipment))).toMatch(/^Pushed/);
  expect(refs()).toBe(`refs/heads/main ${approved}`);

  expect((await ceo.proposal({ action: 'push' })).preview.files).toEqual([{ path: 'later.md', add: 1, del: 0 }]);
  await ceo.land({ action: 'push', name: 'v1' });
  expect(refs()).toContain(`refs/tags/v1 ${shop.git('rev-parse', 'v1')}`);
  shop.git('commit', '--amend', '--message', 'Rewritten');
  await ceo.land({ action: 'push' });
  shop.git('commit', '--amend', '--message', 'Rewritten again');
  expect(await ceo.land({ action: 'push' })).toMatch(/^Blocked: The push .* failed.*non-fast-forward/s);
});

test("a push uses the git settings in the person's environment", async () => {
  const { ceo } = await withRemote();
  const environment = process.env;
  process.env = {
    ...environment,
    EDITOR: 'vi',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: 'credential.helper',
    GIT_CONFIG_VALUE_0: 'store',
  };
  expect(await ceo.land({ action: 'push' }).finally(() => (process.env = environment))).toMatch(/^Pushed/);
});

test("a push goes only to the person's remotes, shows no credential, and leaves their other branches alone", async () => {
  const { shop, remote, ceo } = await withRemote();
  shop.git('branch', 'private');
  expect(await ceo.land({ action: 'push', branch: 'private' })).toMatch(/^ERROR.*cannot be pushed/);
  expect(await ceo.land({ action: 'push', remote: `${remote}/../other.git` })).toMatch(/^ERROR.*Its remotes: origin/);
  const { shipment } = await ceo.proposal({ action: 'push' });
  shop.git('remote', 'set-url', 'origin', 'https://me:token@example.test/shop.git');
  expect(said(await ceo.ship(shipment))).toMatch(/^ERROR: no remote leads to/);
  expect((await ceo.proposal({ action: 'push' })).shipment).toMatchObject({ url: 'https://example.test/shop.git' });
});
