import { once } from 'node:events';
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { ok } from '@lampson/contracts';
import { writeFiles } from '../state/disk.ts';
import { isRunning, until, Workshop } from '../testing/workshop.ts';

const SECRET = 'planted-secret';
const environment = { ...process.env };
afterEach(() => void (process.env = { ...environment }));

test('a member writes its own copy and those below it, and nothing else', async () => {
  const shop = await Workshop.git();
  await shop.open({}, true);
  for (const agent of ['ceo', 'cpo', 'dev']) await shop.turn(agent);
  const cto = await shop.turn('cto');
  const places = `. ../dev /tmp ../cpo ../ceo .. ../.. ../../.. ../../../.git ${shop.root} /usr /etc /`;
  expect(await cto.script(`for place in ${places}; do touch $place/mark 2>/dev/null && echo $place; done; true`)).toBe(
    '.\n../dev\n/tmp',
  );
  expect(await cto.script('echo x > ../cpo/mark')).toMatch(/Read-only file system\nA team rule stopped this/);
  expect(await cto.script('touch ../cpo/mark 2>&1 | tail')).toMatch(/^touch:.*\nA team rule stopped this/);
  expect(await cto.bash('echo "fs.js:7: EROFS"')).toBe('fs.js:7: EROFS');
  expect(await cto.script('test -w /proc/sys/kernel/core_pattern')).toBe('ERROR: exit code 1');

  await cto.bash('cd ../dev && git add mark && git commit -qm "By the boss"');
  expect(shop.git('log', '-1', '--format=%an', 'team/shop/dev')).toBe('CTO · cto (Lampson)');
});

test("moving main or a teammate's branch in a copy changes nothing outside, and is put back", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const main = shop.git('rev-parse', 'main');
  const dev = await shop.turn('dev');
  await dev.bash('git branch -f main $(git commit-tree HEAD^{tree} -m x) && git branch -f team/shop/cpo main');
  expect(await dev.bash('git rev-parse main team/shop/cpo')).toBe(`${main}\n${main}`);
  expect(shop.git('rev-parse', 'main', 'team/shop/cpo')).toBe(`${main}\n${main}`);
});

test("a member's git config and hooks never run on the host", async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  const mark = join(shop.root, 'ran');
  await dev.script(`git init -q nested && git -C nested commit -q --allow-empty -m x && git add nested && git commit -qm x
    for repository in . nested; do git -C $repository config core.fsmonitor 'touch ${mark}; false'; done`);
  shop.git('-C', '.lampson/worktrees/dev', 'status');
  await shop.guard.unlanded(shop.assignment);
  expect(existsSync(mark)).toBe(false);
});

test("the person's ignored files, git config, stashes, variables and Lampson's home are out of sight", async () => {
  process.env.LAMPSON_API_KEY = SECRET;
  const shop = await Workshop.git();
  shop.put({ 'app.js': SECRET });
  shop.git('stash');
  shop.put({ '.env': SECRET, 'node_modules/a/key': SECRET, '.lampson/mcp.json': SECRET });
  writeFiles(shop.home, { '.env': SECRET });
  shop.git('remote', 'add', 'origin', `https://${SECRET}@example.test/x`);
  await shop.open();
  const ceo = await shop.turn('ceo');
  shop.put({ '.env.later': SECRET });
  const search = `grep -rs planted ${shop.root} /proc/[0-9]*/environ; git cat-file --batch-all-objects --batch | grep -a planted; git -C ../../.. remote -v`;
  expect(await ceo.script(search)).toBe('(no output)');
  expect(await ceo.use('read', { path: '../../../.env' }, 'standing')).toMatch(/^NOT RUN/);
  expect(await ceo.bash('cat ../../../.env')).toMatch(/^ERROR.*A team rule.*copy_files/s);
  await ceo.script('ln -s ../../../.env link');
  expect(await ceo.use('read', { path: 'link' })).toMatch(/^ERROR/);
  expect(await ceo.use('read', { path: '../../../README.md' })).toBe('# Shop');
  for (const path of ['/etc/passwd', '../../../../beside.txt'])
    expect(await ceo.use('read', { path })).toMatch(/^NOT RUN.*outside the project/s);
  expect(await ceo.use('ls', { path: '/usr' })).toContain('bin/');
});

test('toolchains on the PATH work, without the settings and folders around them', async () => {
  const shop = await Workshop.git();
  writeFiles(shop.root, {
    'env/conda-meta/history': '',
    'env/.condarc': SECRET,
    'env/share/greeting': 'hello',
    'env/bin/greet': '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../share/greeting"',
    'tools/bin/.keep': '',
    'tools/credentials': SECRET,
  });
  chmodSync(join(shop.root, 'env/bin/greet'), 0o755);
  symlinkSync(join(shop.root, 'env/bin/greet'), join(shop.root, 'tools/bin/greet'));
  process.env.PATH = `${shop.root}/tools/bin:${shop.home}:${process.env.PATH}`;
  writeFiles(shop.home, { '.env': SECRET });
  await shop.restart();
  await shop.open();
  expect(await (await shop.turn('dev')).script(`grep -rs planted ${shop.root}; greet`)).toBe('hello');
});

test("pyenv's hook, which fails on read-only shims after each pip install, does not run", async () => {
  const shop = await Workshop.plain();
  const hook = 'pyenv/pyenv.d/exec/pip-rehash.bash';
  writeFiles(shop.root, { 'pyenv/versions/.keep': '', 'pyenv/shims/.keep': '', [hook]: 'exit 1' });
  process.env.PATH = `${shop.root}/pyenv/shims:${process.env.PATH}`;
  await shop.restart();
  await shop.open();
  expect(await (await shop.turn('dev')).bash(`. ${shop.root}/${hook} && echo installed`)).toBe('installed');
});

test("an approved command writes the person's copy, after a snapshot, but never their git or the rules", async () => {
  const shop = await Workshop.git();
  shop.put({ 'app.js': 'loose edit', 'notes.md': 'untracked', '.env': SECRET });
  await shop.open();
  const ceo = await shop.turn('ceo');
  const command = 'cd ../../.. && cat .env && echo gone | tee app.js > notes.md';
  const call = { tool: 'bash', args: { command } } as const;
  expect(await ceo.work(call, 'none', 'same')).toMatchObject({ kind: 'ask', scope: 'objective', preview: { command } });
  expect(await ceo.work(call, 'granted', 'same')).toMatchObject({
    result: ok(SECRET),
    events: [{ text: expect.stringContaining('refs/lampson/snapshots/O-1') }],
  });
  const saved = ['app.js', 'notes.md'].map((file) => shop.git('show', `refs/lampson/snapshots/O-1:${file}`));
  expect([shop.read('app.js'), ...saved]).toEqual(['gone\n', 'loose edit', 'untracked']);
  const tries = 'cd ../../.. && touch ok; for d in .git .lampson; do touch $d/x 2>/dev/null && echo $d; done; true';
  expect(await ceo.bash(tries, 'standing')).toBe('(no output)');
  expect(await ceo.bash('cd ../../.. && touch ok && find . -name app.js', 'standing')).toBe('./app.js');
  expect(await ceo.bash('cp README.md ../../../copied.md', 'standing')).toBe('(no output)');
  expect(await (await shop.turn('dev')).bash(command, 'standing')).toMatch(/^NOT RUN/);
});

test("Lampson's home stays hidden when it lies inside the project", async () => {
  const shop = await Workshop.plain();
  await shop.running.close();
  shop.home = join(shop.project, 'deep/home');
  writeFiles(shop.home, { '.env': SECRET });
  await shop.start();
  await shop.open();
  const dev = await shop.turn('dev');
  await dev.script('mv deep moved');
  expect(await dev.script('grep -rs planted .; ls')).toBe('deep');
});

test('each member has a loopback of its own, with its services and only confirmed forwards', async () => {
  await using server = createServer((_, response) => response.end('from the host'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const get = (at: number) =>
    `node -e "fetch('http://127.0.0.1:${at}').then(r => r.text(), () => 'unreachable').then(console.log)"`;
  const serve = `node -e "http.createServer((_, r) => r.end(process.env.WHO)).listen(5081)"`;
  const team = { services: [serve], env: { WHO: '${AGENT}' }, forward: [`127.0.0.1:${port}`], check: get(5081) };
  const shop = await Workshop.git();
  await shop.open(team);
  const [dev, ceo] = await Promise.all([shop.turn('dev'), shop.turn('ceo')]);
  expect(await Promise.all([dev.bash(get(5081)), ceo.bash(get(5081))])).toEqual(['dev', 'ceo']);
  expect(await dev.bash(get(port))).toBe('unreachable');
  await ceo.commit({ 'a.js': 'a' });
  expect((await ceo.proposal()).preview.check?.output).toBe('check');

  await shop.open({ forward: team.forward, services: ['echo broken; exit 7'] }, true);
  const later = await shop.turn('dev');
  expect(await later.bash(`${get(port)}; ${get(5081)}`)).toBe('from the host\nunreachable');
  expect(await later.bash('false')).toContain('has stopped (exit code 7): broken');
});

test('a command is stopped at each of its limits, and leaves nothing running', async () => {
  const shop = await Workshop.plain({ limits: { outputBytes: 5_000_000, processes: 20, memoryBytes: 100_000_000 } });
  await shop.open();
  const dev = await shop.turn('dev');
  expect(await dev.use('bash', { command: 'sleep 500', timeout: 0.2 })).toBe(
    'ERROR: stopped after its timeout of 0.2 s',
  );
  expect(await dev.bash('yes')).toMatch(/^ERROR: stopped for printing over 5 MB/);
  expect(await dev.bash('for n in {1..30}; do sleep 500 & done; wait')).toMatch(/^ERROR: stopped for running over 20/);
  expect(await dev.bash('node -e "b = Buffer.alloc(2e8, 1); setTimeout(() => b, 5e5)"')).toMatch(
    /^ERROR: stopped for using over 100 MB/,
  );
  const word = `500.${process.pid}1`;
  expect(await dev.bash(`setsid sleep ${word} & echo left`)).toBe('left');
  await until(() => !isRunning(word));
});

test('a command that fills its scratch space is stopped, and the space is emptied', async () => {
  const shop = await Workshop.plain({ limits: { scratchBytes: 5_000_000 } });
  await shop.open();
  const dev = await shop.turn('dev');
  await dev.bash('echo kept > ~/cache');
  const fill = 'while :; do head -c 2000000 /dev/zero >> /tmp/big; sleep 0.05; done';
  expect(await dev.use('bash', { command: fill, timeout: 20 })).toMatch(
    /^ERROR: stopped for keeping over 5 MB.*TMPDIR was emptied/,
  );
  expect(await dev.bash('cat ~/cache; find /tmp -xdev -type f')).toBe('kept');
});

test('closing an objective kills its commands and services, and refuses later calls', async () => {
  const word = `500.${process.pid}2`;
  const shop = await Workshop.plain();
  await shop.open({ services: [`setsid sleep ${word} &`] });
  const dev = await shop.turn('dev');
  const running = dev.bash(`setsid sleep ${word} & touch started; wait`).catch((error: unknown) => error);
  await until(() => shop.read('started') !== null);
  await shop.guard.closeObjective(shop.assignment);
  expect(await running).toMatchObject({ code: 'fenced' });
  await until(() => !isRunning(word));
  await shop.restart();
  await expect(dev.bash('true')).rejects.toMatchObject({ code: 'fenced' });
});

test('without a sandbox the same work lands, typed trespasses are refused, and hidden ones are reported', async () => {
  process.env.LAMPSON_API_KEY = SECRET;
  const shop = await Workshop.git({ sandbox: false });
  shop.put({ '.env': SECRET });
  expect((await shop.open({ check: 'test -f a.js' })).events).toEqual([
    { kind: 'notice', text: expect.stringContaining('without a sandbox') },
  ]);
  const ceo = await shop.turn('ceo');
  await ceo.commit({ 'a.js': 'a' });
  expect(await ceo.land()).toMatch(/^Merged/);
  await ceo.end();

  const dev = await shop.turn('dev');
  expect(await dev.bash('echo "key=$LAMPSON_API_KEY"; ln -s ../../.. up')).toBe('key=');
  expect(await dev.bash('touch ../ceo/x')).toMatch(/^NOT RUN/);
  expect(await dev.use('write', { path: 'up/x', content: '' })).toMatch(/^NOT RUN/);
  expect(await dev.use('read', { path: 'up/.env' })).toMatch(/^NOT RUN/);
  expect(await dev.script('touch ../../../x ../ceo/x')).toContain("the person's copy and the copy of ceo changed");
});
