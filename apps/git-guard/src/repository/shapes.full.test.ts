import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { said, Workshop } from '../testing/workshop.ts';

const SOLO = { members: [{ agent: 'dev' }] };

function moveTo(shop: Workshop, folder: string) {
  shop.project = join(shop.root, folder);
  shop.signIn(shop.project);
}

const SHAPES: Record<string, (shop: Workshop) => void> = {
  'a branch named trunk, under a path with spaces, quotes and accents': (shop) => {
    shop.git('clone', '--quiet', '.', "../año $1 d'été");
    moveTo(shop, "año $1 d'été");
    shop.git('branch', '--move', 'releases/trunk');
  },
  'a linked worktree': (shop) => {
    shop.git('worktree', 'add', '--quiet', '-b', 'topic', '../linked');
    moveTo(shop, 'linked');
  },
  'a shallow clone': (shop) => {
    shop.commit({ 'second.md': '2' });
    shop.git('clone', '--quiet', '--depth=1', `file://${shop.project}`, '../shallow');
    moveTo(shop, 'shallow');
  },
  'a subfolder of a repository': (shop) => {
    shop.commit({ 'packages/api/index.js': 'api' });
    moveTo(shop, 'project/packages/api');
  },
  'SHA-256 objects': (shop) => {
    shop.init(join(shop.root, 'sha256'), '--object-format=sha256');
    moveTo(shop, 'sha256');
    shop.commit({ 'a.md': 'a' });
  },
  'packed refs and a tag named like main': (shop) => {
    shop.git('tag', 'main');
    shop.commit({ 'second.md': '2' });
    shop.git('gc', '--quiet');
  },
};

test.each(Object.entries(SHAPES))('work lands in %s', async (_, shape) => {
  const shop = await Workshop.git();
  shape(shop);
  expect(await shop.guard.checkProject({ project: shop.project })).toEqual({ problem: null });
  await shop.open({ ...SOLO, check: 'test -f new.js' });
  const dev = await shop.turn('dev');
  const tip = await dev.commit({ 'new.js': 'new' });
  expect(await dev.land()).toMatch(/^Merged/);
  expect([shop.git('rev-parse', 'HEAD^2'), shop.read('new.js'), shop.git('status', '--porcelain')]).toEqual([
    tip,
    'new',
    '',
  ]);
  const person = dev.workplace.personCopy;
  expect(await dev.bash(`git -C ${person} log -1 --format=%an; git -C ${person} status -s; cat ${person}/new.js`)).toBe(
    'The Person\nnew',
  );
});

test.each<[string, (shop: Workshop) => unknown]>([
  ['has no commit yet', (shop) => shop.git('update-ref', '-d', 'HEAD')],
  ['detached HEAD', (shop) => shop.git('switch', '--detach')],
  ['git branch -m team', (shop) => shop.git('branch', 'team')],
  ["named like a member's branch", (shop) => shop.git('switch', '--create', 'team/shop/dev')],
  ['partial clone', (shop) => shop.git('config', 'remote.origin.promisor', 'true')],
  ['git cannot work', (shop) => rmSync(join(shop.project, '.git/HEAD'))],
  ['is gone', (shop) => rmSync(shop.project, { recursive: true })],
])('no objective starts, and the person reads "%s"', async (problem, spoil) => {
  const shop = await Workshop.git();
  spoil(shop);
  expect(await shop.guard.checkProject({ project: shop.project })).toEqual({
    problem: expect.stringContaining(problem),
  });
  await expect(shop.open()).rejects.toThrow(problem);
});

test('in a subfolder, changes outside it do not land; and an ignored subfolder has no git', async () => {
  const shop = await Workshop.git();
  SHAPES['a subfolder of a repository']!(shop);
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  await dev.commit({ '../../app.js': 'changed' });
  expect(await dev.land()).toMatch(/^NOT RUN.*app\.js/);

  shop.project = join(shop.root, 'project/node_modules/loose');
  mkdirSync(shop.project, { recursive: true });
  expect(await shop.open(SOLO)).toMatchObject({ layout: 'plain' });
});

test('submodules are filled in, and a commit made inside one is refused', async () => {
  const shop = await Workshop.git();
  shop.git('clone', '--quiet', '.', '../library');
  shop.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '../library', 'vendor/lib');
  shop.git('commit', '--message', 'Add the library');
  await shop.open({ ...SOLO, check: 'test -f vendor/lib/app.js' });
  const dev = await shop.turn('dev');
  expect(await dev.bash('cat vendor/lib/README.md; git status -s')).toBe('# Shop');
  await dev.commit({ 'new.js': 'new' });
  expect(await dev.land()).toMatch(/^Merged/);
  await dev.bash('git -C vendor/lib commit -q --allow-empty -m Inside && git commit -qam Bump');
  expect(await dev.land()).toMatch(/^ERROR: vendor\/lib is a submodule/);
});

test('a copy has the real content of Git LFS files, and new content is refused with the reason', async () => {
  const shop = await Workshop.git();
  shop.git('lfs', 'install', '--local');
  shop.commit({ '.gitattributes': '*.bin filter=lfs -text\n', 'logo.bin': 'the real logo' });
  expect(shop.git('show', 'main:logo.bin')).toContain('oid sha256:');
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  expect(await dev.bash('cat logo.bin; git status -s')).toBe('the real logo');
  await dev.commit({ 'new.js': 'new' });
  expect(await dev.land()).toMatch(/^Merged/);
  await dev.commit({ 'banner.bin': 'a new banner' });
  expect(await dev.land()).toMatch(/^ERROR: new content in Git LFS cannot land: banner\.bin/);
});

test('a merge is signed when the person signs their commits', async () => {
  const shop = await Workshop.git();
  execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', join(shop.root, 'key')]);
  shop.git('config', 'gpg.format', 'ssh');
  shop.git('config', 'user.signingKey', join(shop.root, 'key'));
  shop.git('config', 'commit.gpgSign', 'true');
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  await dev.commit({ 'new.js': 'new' });
  await dev.land();
  expect(shop.git('cat-file', 'commit', 'main')).toMatch(/^parent .*\nparent .*BEGIN SSH SIGNATURE/ms);
});

test('merge=union in .gitattributes is honoured', async () => {
  const shop = await Workshop.git();
  shop.commit({ '.gitattributes': 'NEWS merge=union\n', NEWS: 'old\n' });
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  await dev.commit({ NEWS: 'old\ndev\n' });
  shop.commit({ NEWS: 'old\nperson\n' });
  await dev.land();
  expect(shop.read('NEWS')).toBe('old\nperson\ndev\n');
});

test("a member's work survives the person deleting its branch and pruning", async () => {
  const shop = await Workshop.git();
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  await dev.commit({ 'new.js': 'new' });
  shop.git('branch', '-D', 'team/shop/dev');
  shop.git('gc', '--quiet', '--prune=now');
  expect(await dev.land()).toMatch(/^Merged/);
});

test('a branch whose name clashes with that of a deleted one can be main', async () => {
  const shop = await Workshop.git();
  for (const [index, main] of ['fix', 'fix/login', 'fix'].entries()) {
    shop.git('branch', '--move', main);
    await shop.open(SOLO);
    const dev = await shop.turn('dev');
    await dev.commit({ [`${index}.js`]: 'new' });
    expect(await dev.land()).toMatch(/^Merged/);
    expect(await dev.bash(`git rev-parse ${main}`)).toBe(shop.git('rev-parse', 'HEAD'));
  }
});

test('main does not move under a rebase in another worktree of the person', async () => {
  const shop = await Workshop.git();
  shop.commit({ 'second.md': '2' });
  await shop.open(SOLO);
  const dev = await shop.turn('dev');
  await dev.commit({ 'new.js': 'new' });
  const { shipment } = await dev.proposal();
  shop.git('switch', '--quiet', '--create', 'topic');
  shop.git('worktree', 'add', '--quiet', '../linked', 'main');
  shop.git('-C', '../linked', '-c', 'sequence.editor=echo break >', 'rebase', '--interactive', 'HEAD');
  expect(said(await dev.ship(shipment))).toMatch(/^Blocked: You are in the middle of a rebase on main/);
});

test("without copies, what the person edits outside the project or in its rules is not the team's", async () => {
  const shop = await Workshop.git();
  shop.commit({ 'api/index.js': 'api', 'api/.lampson/notes.md': 'one' });
  moveTo(shop, 'project/api');
  await shop.open({ ...SOLO, worktrees: false });
  const dev = await shop.turn('dev');
  await dev.bash('echo a > new.js', 'granted');
  shop.put({ '../app.js': 'edited', '../added.js': 'added', '.lampson/notes.md': 'two' });
  expect(await dev.land()).toMatch(/^Merged/);
  expect(shop.git('diff', '--name-only', 'HEAD^', 'HEAD')).toBe('api/new.js');
  expect(await shop.guard.unlanded(shop.assignment)).toEqual({ work: [] });
  expect(shop.read('../app.js')).toBe('edited');
});

test('a copy that was left on a branch with no commit does not stop the next objective', async () => {
  const shop = await Workshop.git();
  await shop.open(SOLO);
  await (await shop.turn('dev')).bash('git switch --orphan pages');
  expect(await shop.guard.unlanded(shop.assignment)).toEqual({ work: [] });
  await shop.open(SOLO);
  expect((await shop.turn('dev')).workplace.state).toBe('Your copy is up to date with main.');
});
