import { readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { said, Workshop } from '../testing/workshop.ts';

const CHANGE = 'rm README.md; mkdir new; echo a > new/a.js; echo changed > app.js; echo the last file > z.js';

async function approved(team = {}) {
  const shop = await Workshop.git();
  shop.put({ 'mine.md': 'staged\n' });
  shop.git('add', 'mine.md');
  await shop.open(team);
  const ceo = await shop.turn('ceo');
  await ceo.bash(CHANGE, 'standing');
  const { shipment } = await ceo.proposal();
  const state = () => [
    shop.git('rev-parse', 'main'),
    shop.git('status', '--porcelain'),
    shop.git('diff', 'HEAD'),
    readdirSync(shop.project),
  ];
  return { shop, ceo, state, before: state(), ship: (abandoned = false) => ceo.ship(shipment, 'landing', abandoned) };
}

function expectLanded(shop: Workshop) {
  expect([
    shop.git('rev-list', '--merges', '--count', 'main'),
    shop.read('z.js'),
    shop.git('status', '--porcelain'),
  ]).toEqual(['1', 'the last file\n', 'A  mine.md']);
  expect(readdirSync(join(shop.project, '.git')).join()).not.toContain('lampson');
}

test.each([
  [true, 'index.lock'],
  [false, 'index.lock'],
  [true, 'refs/heads/main.lock'],
])("with worktrees %s, the person's %s blocks a merge and nothing changes", async (worktrees, lock) => {
  const { shop, state, before, ship } = await approved({ worktrees });
  shop.put({ [`.git/${lock}`]: '' });
  expect(said(await ship())).toMatch(new RegExp(`^Blocked: Your repository is locked.*${lock}`));
  rmSync(join(shop.project, '.git', lock));
  expect(state()).toEqual(before);
  expect(await ship()).toMatchObject({ kind: 'shipped' });
  expectLanded(shop);
});

test.each([
  ['fails in mid-checkout', 'false'],
  ['is killed in mid-checkout', 'kill -KILL $PPID'],
  ['cannot move the branch after the files and the index', 'touch .git/refs/heads/main.lock'],
])('when git %s, all of the merge is taken back', async (_, command) => {
  const { shop, state, before, ship } = await approved();
  shop.whenWriting('z.js', `{ [ -e ../failed ] || { touch ../failed; ${command}; }; }`);
  expect(said(await ship())).toMatch(/^Blocked: git could not move main, so nothing has changed/);
  rmSync(join(shop.project, '.git/refs/heads/main.lock'), { force: true });
  expect(state()).toEqual(before);
  expect(await ship()).toMatchObject({ kind: 'shipped' });
  expectLanded(shop);
});

test("a write that fails once is tried again, and one that goes on failing is told in git's words", async () => {
  const { shop, state, before, ship } = await approved();
  const fail = 'echo >> ../tries; echo "error: unable to write file z.js" >&2';
  shop.whenWriting('z.js', `{ ${fail}; false; }`);
  expect(said(await ship())).toMatch(/^Blocked: git could not move main, so nothing has changed.*unable to write/);
  expect([shop.read('../tries'), state()]).toEqual(['\n\n', before]);

  shop.whenWriting('z.js', `{ [ -e ../failed ] || { touch ../failed; ${fail}; false; }; }`);
  expect(await ship()).toMatchObject({ kind: 'shipped' });
  expect(shop.read('../tries')).toBe('\n\n\n');
  expectLanded(shop);
});

/** The guard is down, and the disk is as it was when git had written all but the last file, and the start of that. */
async function crashedInMidCheckout() {
  const merge = await approved();
  const { shop } = merge;
  shop.whenWriting('z.js', '{ [ -e ../then ] || { mkdir ../then && cp -a ../home ../project ../then; }; }');
  await merge.ship();
  await shop.running.close();
  for (const name of ['home', 'project']) {
    rmSync(join(shop.root, name), { recursive: true });
    renameSync(join(shop.root, 'then', name), join(shop.root, name));
  }
  shop.put({ 'z.js': 'the la' });
  expect([shop.read('app.js'), shop.read('.git/index.lock')]).toEqual(['changed\n', '']);
  return merge;
}

test("a merge that a crash cut short lands once, and the guard clears its gits' locks but not the person's", async () => {
  const { shop, ceo, ship } = await crashedInMidCheckout();
  writeFileSync(`${shop.stateFile('hub.git')}/refs/heads/team/shop/ceo.lock`, '');
  writeFileSync(`${shop.stateFile('copies/shop/ceo/git')}/HEAD.lock`, '');
  shop.put({ '.git/refs/heads/team/shop/ceo.lock': '', '.git/config.lock': "the person's" });
  utimesSync(join(shop.project, '.git/config.lock'), 1, 1);
  await shop.start();
  expect(await ship()).toMatchObject({ kind: 'shipped' });
  expectLanded(shop);
  expect(await ceo.commit({ 'b.js': 'more\n' })).toBe(shop.git('rev-parse', 'team/shop/ceo'));
  expect(shop.read('.git/config.lock')).toBe("the person's");
});

test('if it is given up meanwhile it is taken back, except where the person has edited since', async () => {
  const { shop, before, ship } = await crashedInMidCheckout();
  shop.put({ 'app.js': 'mine now\n' });
  await shop.start();
  expect(await ship(true)).toMatchObject({ kind: 'not-shipped' });
  expect([shop.git('rev-parse', 'main'), shop.git('status', '--porcelain')]).toEqual([
    before[0],
    'M app.js\nA  mine.md',
  ]);
  expect([shop.read('app.js'), readdirSync(shop.project)]).toEqual(['mine now\n', before[3]]);
});

test('it does not move main under a rebase that the person has since begun', async () => {
  const { shop, before, ship } = await crashedInMidCheckout();
  rmSync(join(shop.project, '.git/index.lock'));
  shop.git('reset', '--quiet', '--hard');
  shop.git('-c', 'sequence.editor=echo break >', 'rebase', '--interactive', 'HEAD');
  await shop.start();
  expect(said(await ship())).toMatch(/^Blocked: You are in the middle of a rebase on main/);
  expect(shop.git('rev-parse', 'main')).toBe(before[0]);
});

test.each([true, false])(
  'with worktrees %s, a merge that reached main before a crash is told, also after a cancel',
  async (worktrees) => {
    const { shop, ship } = await approved({ worktrees });
    await ship();
    const commit = shop.git('rev-parse', 'main');
    const forget = () => writeFileSync(shop.stateFile('**/shipments/*-landing.json'), '{"state": "started"}');
    forget();
    await shop.restart();
    await shop.guard.closeObjective(shop.assignment);
    expect(await ship(true)).toMatchObject({ kind: 'shipped', commit });
    expectLanded(shop);

    shop.git('reset', '--quiet', 'HEAD^');
    forget();
    expect(await ship(true)).toMatchObject({ kind: 'shipped', commit });
    expect([shop.git('rev-list', '--merges', '--count', 'main'), shop.read('z.js')]).toEqual(['0', 'the last file\n']);
  },
);
