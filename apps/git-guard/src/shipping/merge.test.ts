import { chmodSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { said, Workshop } from '../testing/workshop.ts';

async function devHasCommitted(team = {}, files: Record<string, string> = { 'feature.js': 'new\n' }) {
  const shop = await Workshop.git();
  await shop.open(team);
  const dev = await shop.turn('dev');
  const tip = await dev.commit(files, 'Add the feature');
  return { shop, dev, tip, cto: await shop.turn('cto') };
}

test('exactly the approved commits land, as one merge in the name of the person', async () => {
  const { shop, dev, tip, cto } = await devHasCommitted();
  const { shipment, preview } = await cto.proposal({ branch: 'team/shop/dev', message: 'Ship it' });
  expect(preview).toMatchObject({
    into: 'main',
    commits: [{ sha: tip, author: 'Dev · dev (Lampson)', subject: 'Add the feature' }],
    files: [{ path: 'feature.js', add: 1, del: 0 }],
    diff: expect.stringContaining('+new'),
    unlanded: ['team/shop/dev'],
    truncated: false,
  });
  expect(shop.read('feature.js')).toBeNull();

  await dev.commit({ 'late.js': 'late\n' });
  const shipped = await cto.ship(shipment);
  expect(shipped).toMatchObject({ kind: 'shipped', commit: shop.git('rev-parse', 'main') });
  expect(said(shipped)).toContain('Still unlanded: team/shop/dev.');
  expect(shop.git('log', '-1', '--format=%an|%cn|%s')).toBe('The Person|The Person|Ship it');
  expect(shop.git('rev-parse', 'main^2')).toBe(tip);
  expect([shop.read('feature.js'), shop.read('late.js'), shop.git('status', '--porcelain')]).toEqual([
    'new\n',
    null,
    '',
  ]);
  expect(await cto.bash('cat feature.js')).toBe('new');
  expect(await shop.guard.landed({ ...shop.assignment, commits: [tip, 'f'.repeat(40)] })).toEqual({
    commits: [tip],
    stale: [],
  });
});

test('a branch is chosen by default, by agent or by commit', async () => {
  const { shop, tip, cto } = await devHasCommitted();
  for (const branch of [undefined, '@Dev', 'refs/heads/team/shop/dev', tip.slice(0, 8)]) {
    expect((await cto.proposal({ branch })).shipment).toMatchObject({ branch: 'team/shop/dev', tip });
  }
  await (await shop.turn('cpo')).commit({ 'spec.md': 'spec\n' });
  expect(await cto.land()).toMatch(/^ERROR.*team\/shop\/cpo, team\/shop\/dev/);
  expect(await cto.land({ branch: 'main' })).toMatch(/^ERROR.* is never main/);
  for (const branch of ['nope', '--all'])
    expect(await cto.land({ branch })).toMatch(/^ERROR.* is not a branch of this team/);
  expect(await cto.land({ branch: 'ceo' })).toMatch(/^ERROR: nothing to merge/);
  await cto.commit({ 'own.md': 'own\n' });
  expect((await cto.proposal()).shipment).toMatchObject({ branch: 'team/shop/cto' });
});

test("a solo agent ships its own branch and archives, and not another solo agent's", async () => {
  const shop = await Workshop.git();
  const solo = (agent: string) => ({ id: 'solo', members: [{ agent }] });
  await shop.open(solo('dev-ops'));
  const left = await (await shop.turn('dev-ops')).commit({ 'left.js': 'left\n' });
  const [archive = ''] = (await shop.open(solo('dev-ops'))).archived;
  await shop.open(solo('dev-ops'));
  const owner = await shop.turn('dev-ops');
  const tip = await owner.commit({ 'ops.js': 'ops\n' });
  await owner.end();
  await shop.open(solo('dev'));
  const dev = await shop.turn('dev');

  const theirs = { 'team/solo/dev-ops': tip, [tip]: tip, [archive]: left, [left]: left };
  for (const [branch, commit] of Object.entries(theirs)) {
    expect(await dev.land({ branch })).toMatch(/^ERROR.* cannot be shipped. Only team\/solo\/dev lands/);
    expect((await owner.proposal({ branch })).shipment).toMatchObject({ tip: commit });
  }
});

test('a member without reports cannot ship, and a merge typed as git is a request', async () => {
  const { shop, dev, cto } = await devHasCommitted();
  const { shipment } = await cto.proposal();
  expect(await dev.land()).toMatch(/^NOT RUN/);
  expect(said(await dev.ship(shipment))).toMatch(/^NOT RUN/);
  expect(await cto.work({ tool: 'bash', args: { command: 'git -C ../../.. merge team/shop/dev && ls' } })).toEqual({
    kind: 'ship',
    request: { action: 'merge', branch: 'team/shop/dev' },
    remainder: 'ls',
  });
  expect(shop.read('feature.js')).toBeNull();
});

test('when main has moved, the same tip is merged on top, or the conflict goes back to the member', async () => {
  const { shop, dev, tip, cto } = await devHasCommitted();
  const first = await cto.proposal();
  shop.commit({ 'person.md': 'mine\n' });
  const moved = shop.git('rev-parse', 'main');
  await cto.ship(first.shipment);
  expect(shop.git('log', '-1', '--format=%P')).toBe(`${moved} ${tip}`);

  await dev.commit({ 'app.js': 'dev\n' });
  const second = await cto.proposal();
  shop.commit({ 'app.js': 'person\n' });
  const outcome = await cto.ship(second.shipment);
  expect(said(outcome)).toMatch(/^ERROR: team\/shop\/dev conflicts with main in app.js/);
  expect(outcome).toMatchObject({ reason: 'It conflicts with main, as that now is, in app.js.' });
  expect([shop.read('app.js'), shop.git('status', '--porcelain')]).toEqual(['person\n', '']);
});

test.each([
  ['an edited', 'app.js', 'app.js'],
  ['an untracked', 'notes.md', 'notes.md'],
  ['an ignored', '.env', '.env'],
  ['a folder over an ignored', '.env', '.env/inner'],
])('%s file of the person stops a merge before they are asked', async (_, theirs, members) => {
  const { shop, cto } = await devHasCommitted({}, { [members]: 'member\n' });
  const { shipment } = await cto.proposal();
  shop.put({ [theirs]: 'person\n' });
  expect(await cto.land()).toMatch(/^ERROR: the merge would overwrite/);
  expect(said(await cto.ship(shipment))).toMatch(/^Blocked: It would overwrite/);
  expect(shop.read(theirs)).toBe('person\n');
});

test("the person's unrelated edits stay, and neither hooks nor their merge settings take part", async () => {
  const { shop, cto } = await devHasCommitted();
  for (const hook of ['post-merge', 'reference-transaction']) {
    shop.put({ [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch ${shop.root}/hook-ran\n` });
    chmodSync(join(shop.project, '.git/hooks', hook), 0o755);
  }
  shop.git('config', 'branch.main.mergeOptions', '--squash');
  shop.git('config', 'merge.ff', 'false');
  shop.put({ 'app.js': 'loose\n', 'staged.md': 'staged\n' });
  shop.git('add', 'staged.md');
  expect(await cto.land()).toMatch(/^Merged/);
  expect(shop.git('status', '--porcelain')).toBe('M app.js\nA  staged.md');
  expect(existsSync(join(shop.root, 'hook-ran'))).toBe(false);
});

test("the team's rules do not land", async () => {
  const { cto } = await devHasCommitted({}, { '.lampson/teams/shop.team.json': '{}' });
  expect(await cto.land()).toMatch(/^NOT RUN.*\.lampson\/teams\/shop.team.json/);
});

test('the check runs after setup on the merge result, once per tree, and its failure goes to the member', async () => {
  const team = {
    setup: 'echo ready > built',
    check: 'cat built person.md; date +%N; grep -q good feature.js && ! ls broken',
  };
  const { shop, dev, cto } = await devHasCommitted(team);
  shop.commit({ 'person.md': 'from main\n' });
  expect(await cto.land()).toMatch(/^ERROR: the team's check.*\(exit code 1\).*\nready\nfrom main/);

  await dev.commit({ 'feature.js': 'good\n' });
  const { preview, shipment } = await cto.proposal();
  expect(preview.check).toMatchObject({ command: team.check, passed: true });
  await shop.restart();
  expect((await cto.proposal()).preview.check).toEqual(preview.check);

  shop.commit({ broken: '' });
  expect(said(await cto.ship(shipment))).toMatch(/^ERROR: the team's check/);
  shop.git('reset', '--hard', 'HEAD^');
  expect(said(await cto.ship(shipment))).toContain('passed on this tree');
  expect(await shop.guard.unlanded(shop.assignment)).toEqual({ work: [] });

  await shop.open(team);
  expect((await shop.guard.checkMain(shop.assignment)).check).toMatchObject({ branch: 'main', ...preview.check });
});

test('a merge lands on main also when the person has switched to another branch', async () => {
  const { shop, tip, cto } = await devHasCommitted();
  shop.git('switch', '--quiet', '--create', 'elsewhere');
  await cto.land();
  expect([shop.git('rev-parse', 'main^2'), shop.git('branch', '--show-current')]).toEqual([tip, 'elsewhere']);
  expect(shop.read('feature.js')).toBeNull();
});

test("with deliver set to branch, the person's checkout is never touched", async () => {
  const { shop, tip, cto } = await devHasCommitted({ deliver: 'branch' });
  const main = shop.git('rev-parse', 'main');
  await cto.land();
  expect([shop.git('rev-parse', 'lampson/O-1^2'), shop.git('rev-parse', 'main')]).toEqual([tip, main]);
});

test('merges that are shipped at once all land', async () => {
  const { shop, cto } = await devHasCommitted();
  await (await shop.turn('cpo')).commit({ 'spec.md': 'spec\n' });
  const ceo = await shop.turn('ceo');
  await Promise.all([cto.land({ branch: 'dev' }), ceo.land({ branch: 'cpo' })]);
  expect(shop.git('rev-list', '--merges', '--count', 'main')).toBe('2');
});
