import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ok } from '@lampson/contracts';
import { until, Workshop } from '../testing/workshop.ts';

test('a member has its own copy, branch and author, and its commits are published', async () => {
  const shop = await Workshop.git();
  shop.commit({ 'AGENTS.md': 'Use tabs.' });
  expect(await shop.open()).toEqual({ layout: 'copies', main: 'main', archived: [], events: [] });
  const dev = await shop.turn('dev');
  expect(dev.workplace).toMatchObject({
    branch: 'team/shop/dev',
    personCopy: '../../..',
    otherCopies: {},
    instructions: [{ name: 'AGENTS.md', text: 'Use tabs.' }],
  });
  const { events } = await dev.result({
    tool: 'bash',
    args: { command: 'echo x > x && git add x && git commit -qm First' },
  });
  const commit = { sha: shop.git('rev-parse', 'team/shop/dev'), author: 'Dev · dev (Lampson)', subject: 'First' };
  expect(events).toEqual([{ kind: 'commit', branch: 'team/shop/dev', commit }, { kind: 'learned' }]);
  expect([shop.git('status', '--porcelain'), shop.git('-C', '.lampson/worktrees/dev', 'status', '-sb')]).toEqual([
    '',
    '## team/shop/dev',
  ]);

  const cpo = await shop.turn('cpo');
  const merged = await cpo.result({
    tool: 'bash',
    args: { command: 'git merge -q team/shop/dev && git -C ../dev log -1 --format=%s' },
  });
  expect(merged).toMatchObject({ result: ok('First'), events: [] });
});

test("an agent's second team and its solo objective get folders of their own", async () => {
  const shop = await Workshop.git();
  await shop.open();
  await shop.open({ id: 'lab', members: [{ agent: 'dev' }, { agent: 'cpo' }, { agent: 'qa' }] });
  const second = await shop.turn('dev');
  expect([await second.bash('basename "$PWD"'), second.workplace.otherCopies]).toEqual([
    'lab-dev',
    { cpo: '../lab-cpo' },
  ]);
  await shop.open({ id: 'solo', members: [{ agent: 'dev' }] });
  expect(await (await shop.turn('dev')).bash('basename "$PWD"; git branch --show-current')).toBe(
    'solo-dev\nteam/solo/dev',
  );
});

test('twenty members start and commit at once', async () => {
  const shop = await Workshop.git();
  const agents = Array.from({ length: 20 }, (_, index) => `m${index}`);
  await shop.open({ members: agents.map((agent) => ({ agent })) });
  const tips = await Promise.all(agents.map(async (agent) => (await shop.turn(agent)).commit({ [agent]: agent })));
  expect(shop.git('rev-parse', ...agents.map((agent) => `team/shop/${agent}`)).split('\n')).toEqual(tips);
});

test('a copy catches up before a turn, also after a squash that main changed again, unless it has work pending', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const tip = await (await shop.turn('dev')).commit({ 'app.js': 'dev\n' });
  shop.commit({ 'other.md': 'x' });
  expect((await shop.turn('dev')).workplace.state).toMatch(/1 commit not on main yet, and is 1 commit behind main/);
  expect(await shop.guard.landed({ ...shop.assignment, commits: [tip] })).toEqual({ commits: [], stale: [] });

  shop.git('merge', '--squash', 'team/shop/dev');
  shop.git('commit', '--message', 'Squashed');
  shop.commit({ 'app.js': 'later\n' });
  expect(await shop.guard.landed({ ...shop.assignment, commits: [tip] })).toEqual({ commits: [tip], stale: [] });
  const dev = await shop.turn('dev');
  expect([dev.workplace.state, await dev.bash('cat app.js')]).toEqual(['Your copy is up to date with main.', 'later']);
  expect(shop.git('rev-parse', 'team/shop/dev')).toBe(shop.git('rev-parse', 'main'));
});

test('unlanded work is a branch that would change main, loose files, or commits on a private branch', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const tip = await (await shop.turn('dev')).commit({ 'a.js': 'a' });
  await (await shop.turn('cpo')).bash('echo x > "a b.md"; echo x >> app.js; echo x > .env');
  const cto = await shop.turn('cto');
  expect(await cto.bash('git switch -qc idea && git commit -q --allow-empty -m Idea')).toMatch(/this idea is private/);
  expect((await shop.guard.unlanded(shop.assignment)).work).toEqual([
    { agent: 'cto', branch: 'team/shop/cto', tip: null, uncommitted: ['commits on idea that team/shop/cto lacks'] },
    { agent: 'cpo', branch: 'team/shop/cpo', tip: null, uncommitted: ['app.js', 'a b.md'] },
    { agent: 'dev', branch: 'team/shop/dev', tip, uncommitted: [] },
  ]);
});

test('the next objective starts each branch at main, and archives what was left', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const earlier = await shop.turn('dev');
  await earlier.commit({ 'done.js': 'done' });
  await earlier.bash('git switch -qc side main && echo loose > loose.js');
  const opened = await shop.open();
  expect(opened.archived).toEqual([expect.stringMatching(/^archive\/shop\/dev-/)]);
  expect(await shop.guard.openObjective(shop.assignment)).toEqual(opened);
  const [archive] = opened.archived;
  expect(shop.git('log', '--format=', '--name-only', `main..${archive}`).split('\n').sort()).toEqual([
    'done.js',
    'loose.js',
  ]);
  expect(shop.git('rev-parse', 'team/shop/dev')).toBe(shop.git('rev-parse', 'main'));
  await expect(earlier.bash('true')).rejects.toMatchObject({ code: 'fenced' });
  expect(await (await shop.turn('dev')).bash(`git status -sb; git show ${archive}:loose.js`)).toBe(
    '## team/shop/dev\nloose',
  );
});

test("the person's own commits on a member's branch are never overwritten", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  shop.git('switch', '--quiet', 'team/shop/dev');
  shop.commit({ 'mine.md': 'mine' });
  const mine = shop.git('rev-parse', 'HEAD');
  shop.git('switch', '--quiet', 'main');
  expect(await dev.bash('git commit -q --allow-empty -m Work')).toContain('was not updated');
  expect(shop.git('rev-parse', 'team/shop/dev')).toBe(mine);
  expect(shop.git('rev-parse', ...(await shop.open()).archived)).toBe(mine);
});

test("the person's commit in a copy stays on the branch, and is told", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  await dev.commit({ 'a.js': 'a' }, 'First');
  const commitThere = (name: string) => {
    shop.put({ [`.lampson/worktrees/dev/${name}`]: name });
    const there = ['-C', '.lampson/worktrees/dev', '-c', 'user.name=Me', '-c', 'user.email=me@example.test'];
    shop.git(...there, 'add', name);
    shop.git(...there, 'commit', '--message', `Add ${name}`);
  };
  commitThere('mine.md');
  // The released build recorded no tip.
  const record = shop.stateFile('copies/shop/dev/copy.json');
  writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, 'utf8')), tip: undefined }));
  await shop.restart();
  const { events } = await dev.result({ tool: 'bash', args: { command: 'git commit -q --allow-empty -m Second' } });
  expect(events.slice(0, 2)).toMatchObject([
    { text: expect.stringMatching(/^The person committed.*Add mine.md/) },
    { commit: { subject: 'Second' } },
  ]);
  expect(shop.git('log', '--format=%s', 'main..team/shop/dev')).toBe('Second\nAdd mine.md\nFirst');
  expect(await dev.bash('git status --porcelain; git ls-tree --name-only HEAD mine.md')).toBe('mine.md');

  const running = dev.bash(
    'git commit -q --allow-empty -m Third && touch committed; until [ -e go ]; do sleep 0.02; done',
  );
  await until(() => shop.read('.lampson/worktrees/dev/committed') !== null);
  commitThere('also.md');
  shop.put({ '.lampson/worktrees/dev/go': '' });
  const [, kept = ''] = /kept as (archive\/shop\/dev-\w+)/.exec(await running) ?? [];
  expect([kept, 'team/shop/dev'].map((branch) => shop.git('log', '-1', '--format=%s', branch))).toEqual([
    'Add also.md',
    'Third',
  ]);

  commitThere('last.md');
  rmSync(join(shop.project, '.lampson/worktrees/dev'), { recursive: true });
  expect(await (await shop.turn('dev')).bash('git status --porcelain; cat last.md')).toBe('last.md');
});

test('the fingerprint changes exactly when the member changed files or commits', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const changes = async (command: string) => {
    const cto = await shop.turn('cto');
    await cto.bash(command);
    return (await cto.end()).fingerprint !== cto.workplace.fingerprint;
  };
  const commands = ['touch app.js; ls ../dev', 'echo a > new', 'echo a > new', 'echo b > new', 'echo x > ../dev/fix'];
  const seen = [];
  for (const command of commands) seen.push(await changes(command));
  expect(seen).toEqual([false, true, false, true, true]);
});

test('a copy gets confirmed copy_files and setup once, and what they leave is not work', async () => {
  const shop = await Workshop.git();
  shop.put({ '.env.test': 'MODE=test\n' });
  const team = { copy_files: ['.env.test'], setup: 'echo "$WHO" >> "set up"', env: { WHO: 'db_${AGENT}' } };
  await shop.open(team);
  expect(await (await shop.turn('cpo')).bash('cat .env.test')).toMatch(/^ERROR/);
  await shop.open(team, true);
  await shop.turn('dev');
  expect(await (await shop.turn('dev')).bash('cat .env.test "set up"')).toBe('MODE=test\ndb_dev');
  expect(await shop.guard.unlanded(shop.assignment)).toEqual({ work: [] });
  await shop.open({ setup: 'echo no luck; exit 3' });
  expect((await shop.turn('dev')).workplace.state).toMatch(/setup.*failed.*exit code 3.*\nno luck/);
});

test('a copy that was removed, or whose git its member wrecked, comes back with its commits', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const tip = await (await shop.turn('dev')).commit({ 'a.js': 'a' });
  rmSync(join(shop.project, '.lampson'), { recursive: true });
  const dev = await shop.turn('dev');
  expect(await dev.bash('git rev-parse HEAD')).toBe(tip);
  await dev.script('echo loose > b.js; echo junk > "$(git rev-parse --git-dir)/HEAD"');
  expect(await (await shop.turn('dev')).bash('git rev-parse HEAD; git status -s')).toBe(`${tip}\n?? b.js`);
});

test('a branch that cannot be published is told once, and counts as unlanded', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  expect(await dev.bash('git branch -m renamed')).toContain('team/shop/dev could not be shared');
  expect(await dev.bash('true')).toBe('(no output)');
  expect((await shop.guard.unlanded(shop.assignment)).work).toMatchObject([{ agent: 'dev' }]);
});

test("a folder that is not the guard's stops the member, and is left alone", async () => {
  const shop = await Workshop.git();
  shop.put({ '.lampson/worktrees/dev/precious': 'mine' });
  await shop.open();
  await expect(shop.turn('dev')).rejects.toMatchObject({
    code: 'failed',
    message: expect.stringContaining('Move them away'),
  });
  expect(shop.read('.lampson/worktrees/dev/precious')).toBe('mine');
});

test('deleting a team commits loose changes and keeps only the branches that hold work', async () => {
  const shop = await Workshop.git();
  await shop.open({}, true);
  await shop.turn('cpo');
  await (await shop.turn('dev')).bash('echo loose > loose.js');
  expect(await shop.guard.deleteTeam({ project: shop.project, id: 'shop' })).toEqual({
    keptBranches: ['team/shop/dev'],
  });
  expect([shop.git('branch', '--list', 'team/*'), shop.git('show', 'team/shop/dev:loose.js')]).toEqual([
    'team/shop/dev',
    'loose',
  ]);
  for (const gone of ['worktrees/dev/app.js', 'worktrees/cpo/app.js', 'teams/shop.team.json']) {
    expect(shop.read(`.lampson/${gone}`)).toBeNull();
  }
});

test('a copy that holds a repository of its own outlives its team', async () => {
  const shop = await Workshop.git();
  await shop.open({}, true);
  await (
    await shop.turn('dev')
  ).bash('git init -q "my tool" && cd "my tool" && touch a && git add a && git commit -qm A');
  await shop.guard.deleteTeam({ project: shop.project, id: 'shop' });
  expect(shop.read('.lampson/worktrees/dev/my tool/a')).toBe('');
});

test('deleting a file with the reserved id leaves the agents that work alone, and project.json, as they were', async () => {
  const shop = await Workshop.git();
  const here = { project: shop.project, id: 'solo' };
  shop.put({ '.lampson/teams/solo.team.json': '{"id": "solo"}', '.lampson/project.json': '{"copy_files": [".env"]}' });
  await shop.guard.confirmTeam(here);
  await shop.open({ id: 'solo', members: [{ agent: 'dev' }] });
  const turn = await shop.turn('dev');
  await turn.bash('echo loose > loose.js');
  const { project } = await shop.guard.readProject(here);
  expect(await shop.guard.deleteTeam(here)).toEqual({ keptBranches: [] });
  expect(await turn.bash('cat loose.js')).toBe('loose');
  expect(shop.read('.lampson/teams/solo.team.json')).toBeNull();
  expect((await shop.guard.readProject(here)).project).toEqual(project);
});

test('only the clean, merged copies of an idle team are reclaimed', async () => {
  const shop = await Workshop.git({ limits: { idleMs: 200 } });
  await shop.open();
  await (await shop.turn('cto')).commit({ 'a.js': 'a' });
  await (await shop.turn('cpo')).bash('echo loose > loose.js');
  await shop.turn('dev');
  await shop.guard.closeObjective(shop.assignment);
  await until(() => !existsSync(join(shop.project, '.lampson/worktrees/dev')));
  expect([shop.read('.lampson/worktrees/cto/a.js'), shop.read('.lampson/worktrees/cpo/loose.js')]).toEqual([
    'a',
    'loose\n',
  ]);
  await shop.open();
  expect(await (await shop.turn('dev')).bash('cat README.md')).toBe('# Shop');
});
