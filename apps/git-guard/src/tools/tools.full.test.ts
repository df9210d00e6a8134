import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { said, Workshop } from '../testing/workshop.ts';

async function devWith(files: Record<string, string | Buffer>) {
  const shop = await Workshop.git();
  shop.commit(files);
  await shop.open();
  return { shop, dev: await shop.turn('dev') };
}

const NUMBERS = Array.from({ length: 1_000 }, (_, index) => `line ${index + 1}`);

test('read pages through a file, and names what it cannot show', async () => {
  const { dev } = await devWith({
    'src/long.txt': NUMBERS.join('\n'),
    'logo.png': Buffer.from([137, 0, 1]),
    empty: '',
    wide: `a${'é'.repeat(3_000)}z`,
    old: Buffer.from('caf\xe9\n', 'latin1'),
    marked: '\uFFFD\n',
  });
  const pages = [];
  for (let offset = 1; offset > 0;) {
    const [page, note = ''] = (await dev.use('read', { path: 'src/long.txt', offset })).split('\n[');
    pages.push(page);
    offset = Number(/offset (\d+)/.exec(note)?.[1]);
  }
  expect(pages.join('\n')).toBe(NUMBERS.join('\n'));
  expect(await dev.use('read', { path: 'app.js', offset: 2, limit: 1 })).toBe(
    'two\n[Lines 2-2 of 3. Go on with offset 3.]',
  );
  expect(await dev.use('read', { path: 'app.js', offset: 9 })).toMatch(/^ERROR: app.js has only 3 lines/);
  expect(await dev.use('read', { path: 'logo.png' })).toMatch(/binary file of 3 bytes/);
  expect(await dev.use('read', { path: 'empty' })).toBe('(empty file)');
  const [, start, command] = /^(.*)\n\[Line 1 of 1 is cut.*bash: (.*)\]$/.exec(
    await dev.use('read', { path: 'wide' }),
  )!;
  expect(
    await dev.bash(`printf %s ${start} | cat - <(${command!.replace('FILE', 'wide')}) | head -c -1 | cmp - wide`),
  ).toBe('(no output)');
  expect(await dev.use('read', { path: 'old' })).toMatch(/^caf\uFFFD\n\[The file is not UTF-8/);
  expect(await dev.use('read', { path: 'marked' })).toBe('\uFFFD');
  expect(await dev.use('read', { path: 'src' })).toMatch(/^ERROR.*`ls`/);
  expect(await dev.use('read', { path: 'long.txt' })).toBe(
    'ERROR: long.txt does not exist. Did you mean src/long.txt?',
  );
  expect(await dev.use('read', { path: 'app.ts' })).toBe('ERROR: app.ts does not exist. Did you mean app.js?');
  expect(await dev.use('read', { path: 'a\0b' })).toMatch(/^ERROR.*NUL/);
});

test('write and edit take any name, and keep every other byte', async () => {
  const { shop, dev } = await devWith({ old: Buffer.from('caf\xe9\r\nold\r\n', 'latin1') });
  for (const path of ['-rf', '.hidden', "a b/$(c)/d'e", '~/notes']) {
    expect(await dev.use('write', { path, content: 'ñ' })).toMatch(/^Wrote .* \(2 bytes\)/);
    expect(await dev.use('read', { path })).toBe('ñ');
  }
  expect(await dev.use('edit', { path: 'old', old_string: 'old', new_string: 'new' })).toBe('Edited old at line 2.');
  expect(readFileSync(join(shop.project, '.lampson/worktrees/dev/old'), 'latin1')).toBe('caf\xe9\r\nnew\r\n');

  await dev.script(`echo old | tee run twin fixed > /dev/null; chmod 750 run; chmod 444 fixed; ln -s run alias
    mkdir shut; echo old > shut/file; chmod 555 shut; ln twin other; ls -i run > inode`);
  for (const path of ['alias', 'twin', 'shut/file']) await dev.use('write', { path, content: 'new\n' });
  expect(await dev.use('write', { path: 'fixed', content: 'new' })).toMatch(/^ERROR: \S*fixed: Permission denied/);
  expect(await dev.use('write', { path: 'shut/more', content: 'new' })).toMatch(/^ERROR: \S*more: Permission denied/);
  expect(
    await dev.script(`cat run other shut/file fixed; stat -c %a run; readlink alias; ls -A | grep draft
      ls -i run | cmp -s - inode || echo replaced whole`),
  ).toBe('new\nnew\nnew\nold\n750\nrun\nreplaced whole');

  await dev.script('ln -s ../../../app.js link');
  expect(await dev.use('write', { path: 'link', content: 'x' })).toMatch(/^NOT RUN/);
  expect(await dev.use('write', { path: '../cpo/x', content: 'x' })).toMatch(/^NOT RUN/);
  expect(shop.read('app.js')).toBe('one\ntwo\nthree\n');
});

test('ls, find and grep pass over git and ignored files, and say when there is more', async () => {
  const { dev } = await devWith({ 'src/a.js': 'const two = 2;\n', 'src/long.txt': NUMBERS.join('\n') });
  await dev.bash('mkdir -p node_modules/x && echo two > node_modules/x/i.js');
  expect(await dev.use('ls', {})).toBe('.gitignore\nREADME.md\napp.js\nnode_modules/\nsrc/');
  expect(await dev.use('find', { pattern: '**/*.js' })).toBe('app.js\nsrc/a.js');
  expect(await dev.use('find', { pattern: '*' })).not.toContain('node_modules');
  expect(await dev.use('find', { pattern: 'app', path: '../cpo' })).toBe('../cpo/app.js');
  expect(await dev.use('find', { pattern: '*.py' })).toMatch(/^No file matches/);
  expect(await dev.use('grep', { pattern: 'tw.', glob: '*.js' })).toBe('app.js:2:two\nsrc/a.js:1:const two = 2;');
  expect(await dev.use('grep', { pattern: 'tw.', glob: '**/*' })).not.toContain('node_modules');
  expect(await dev.use('grep', { pattern: '--nothing' })).toBe('No matches.');
  expect(await dev.use('grep', { pattern: '(' })).toMatch(/^ERROR.*regex/);
  expect(await dev.use('grep', { pattern: 'line' })).toMatch(/\[At least \d+ more/);
});

test('find and grep read a path and a glob alike, and ignore what git ignores in that copy', async () => {
  const { shop, dev } = await devWith({
    '.gitignore': 'node_modules/\ndist/\n/packages/a/made.js\n',
    'AGENTS.md': 'rules',
    'app/(shop)/[id]/page.tsx': 'foo',
    'packages/a/src/a.js': 'foo;\r\nbar\r\n',
    'packages/a/src/deep/b.ts': 'foo',
  });
  shop.put({ '.gitignore': '*.js\n', '.ignore': '*.ts\n' });
  await dev.script(String.raw`ln -s AGENTS.md CLAUDE.md; ln -s packages linked; echo foo > $'caf\xe9.txt'; cd packages/a
    mkdir -p node_modules/x/dist dist; echo foo | tee node_modules/x/dist/i.js dist/a.js made.js`);
  const [a, b, page] = ['packages/a/src/a.js', 'packages/a/src/deep/b.ts', 'app/(shop)/[id]/page.tsx'];
  const cases: [path: string, glob: string, files: string[]][] = [
    ['packages/a', '*', [a, b]],
    ['', 'packages/**', [a, b]],
    ['packages/a/', 'src/*.js', [a]],
    ['./packages/a', 'packages/a/src/*', [a]],
    ['', './packages/*/src/**/*.{js,ts}', [a, b]],
    ['', 'packages/a/src', [a, b]],
    ['packages', '!*.js', [b]],
    ['packages', '!{deep,vendor}', [a]],
    ['', page, [page]],
    ['', '*.txt', ['caf\uFFFD.txt']],
    ['packages/a/node_modules/x', '*.js', ['packages/a/node_modules/x/dist/i.js']],
  ];
  for (const [path, glob, files] of cases) {
    const found = await dev.use('find', { path, pattern: glob });
    const matches = await dev.use('grep', { path, glob, pattern: 'foo' });
    expect([glob, found, matches.replaceAll(/:1:.*/g, '')]).toEqual([glob, files.join('\n'), files.join('\n')]);
  }
  expect(await dev.use('find', { pattern: 'CLAUDE.md' })).toBe('CLAUDE.md');
  expect(await dev.use('find', { pattern: 'b.ts' })).toBe(b);
  await dev.script(String.raw`printf 'foo\0' > app/blob`);
  expect(await dev.use('grep', { pattern: 'foo', path: 'app', glob: '*' })).toBe(`${page}:1:foo`);
  expect(await dev.use('grep', { pattern: String.raw`r\x0D`, path: a })).toBe(`${a}:2:bar`);
  expect(await dev.use('grep', { pattern: 'foo;$', path: 'packages' })).toBe(`${a}:1:foo;`);
  expect(await dev.use('grep', { pattern: String.raw`r\r$`, path: a, glob: '*.js' })).toBe(`${a}:2:bar`);
});

test('a command gives plain output, its exit code, and both ends of a long one', async () => {
  const { dev } = await devWith({ a: '' });
  expect(await dev.bash(String.raw`printf '\e[31m10%%\r100%%\e[0m\n'; echo oops > /dev/stderr; cat; exit 3`)).toBe(
    'ERROR: exit code 3\n100%\noops',
  );
  expect(await dev.bash(`wc -c <<'END'\n${'x'.repeat(300_000)}\nEND`)).toBe('300001');
  const long = await dev.bash('seq 50000');
  expect(long).toMatch(/^1\n2\n.*left out.*49999\n50000$/s);
  expect(long.length).toBeLessThanOrEqual(2_000);
  expect(await dev.use('grep', { pattern: '^25000$', path: /\/tmp\/\S+/.exec(long)![0] })).toMatch(/:25000:25000$/);
});

test('without git, members share the folder, and a file tool does not overwrite what it has not seen', async () => {
  const shop = await Workshop.plain();
  shop.put({ 'orders.md': 'one\n' });
  expect(await shop.open()).toMatchObject({ layout: 'plain', main: '' });
  const [dev, cpo] = await Promise.all([shop.turn('dev'), shop.turn('cpo')]);
  for (const member of [dev, cpo]) await member.use('read', { path: 'orders.md' });
  const writes = await Promise.all(
    [dev, cpo].map((member) => member.use('write', { path: 'orders.md', content: member.caller.agent })),
  );
  expect(writes.map((text) => text.slice(0, 5)).sort()).toEqual(['ERROR', 'Wrote']);
  await cpo.use('read', { path: './orders.md' });
  expect(await cpo.use('write', { path: 'orders.md', content: 'both' })).toMatch(/^Wrote/);
  expect((await dev.end()).fingerprint).not.toBe(dev.workplace.fingerprint);

  const remove = { tool: 'bash', args: { command: 'rm -rf old' } } as const;
  expect(await cpo.work(remove)).toMatchObject({ kind: 'ask', scope: 'call' });
  expect(said(await (await shop.turn('cto', 'strict')).result(remove))).toMatch(/^NOT RUN/);
  expect(said(await (await shop.turn('cto', 'yolo')).result(remove))).toBe('(no output)');
  shop.put({ '.gitignore': '*.log\n', 'notes/a.md': '', 'notes/a.log': '' });
  expect(await cpo.use('find', { pattern: '*', path: 'notes' })).toBe('notes/a.md');
  expect(await cpo.script('touch .lampson/x')).toContain('team rule');
  expect(await (await shop.turn('ceo')).land()).toMatch(/^NOT RUN.*no git/);
});

test('a repository that a member makes in a folder without git is not trusted', async () => {
  const shop = await Workshop.plain();
  await shop.open();
  expect(
    (
      await (
        await shop.turn('dev')
      ).result({ tool: 'bash', args: { command: 'git init -q && git commit -q --allow-empty -m x' } })
    ).events,
  ).toHaveLength(1);
  expect(await shop.open()).toMatchObject({ layout: 'plain' });
});

test("without copies, the person's folder is read-only until they approve, and ship lands only the team's changes", async () => {
  const shop = await Workshop.git();
  shop.put({ 'README.md': 'loose edit\n' });
  expect(await shop.open({ worktrees: false })).toMatchObject({ layout: 'shared' });
  const [dev, ceo] = await Promise.all([shop.turn('dev'), shop.turn('ceo')]);
  expect(await dev.bash('cat README.md')).toBe('loose edit');
  expect(await dev.work({ tool: 'write', args: { path: 'new.js', content: 'a' } })).toMatchObject({
    kind: 'ask',
    scope: 'objective',
  });
  expect(await ceo.land()).toMatch(/^ERROR: nothing to merge/);

  await dev.bash('echo a > new.js; rm app.js', 'granted');
  expect((await dev.end()).fingerprint).not.toBe(dev.workplace.fingerprint);
  expect((await shop.guard.unlanded(shop.assignment)).work).toMatchObject([{ uncommitted: ['app.js', 'new.js'] }]);
  const { shipment, preview } = await ceo.proposal({ message: 'Replace the app' });
  expect(preview.files.map(({ path }) => path)).toEqual(['app.js', 'new.js']);
  await ceo.bash('echo late >> new.js', 'standing');
  await ceo.ship(shipment);
  expect([shop.git('show', 'main:new.js'), shop.git('status', '--porcelain')]).toEqual(['a', 'M README.md\n M new.js']);
  await ceo.land();
  expect([shop.git('show', 'main:new.js'), shop.git('status', '--porcelain')]).toEqual(['a\nlate', 'M README.md']);
  expect(await shop.guard.unlanded(shop.assignment)).toEqual({ work: [] });
});

test("without copies, an approval neither shows the person's ignored files to readers nor lets them be committed", async () => {
  const shop = await Workshop.git();
  shop.put({ '.env': 'planted', 'deep/config/.env': 'planted' });
  await shop.open({ worktrees: false });
  const ceo = await shop.turn('ceo');
  await ceo.bash('echo own > deep/config/.env.own; echo a > deep/config/a.js', 'granted');
  expect(await ceo.use('read', { path: '.env' }, 'standing')).toMatch(/^NOT RUN/);
  expect(await ceo.bash('cat .env deep/config/{.env,.env.own,a.js} 2>/dev/null; :', 'standing')).toBe('own\na');

  await ceo.bash('echo .env.own > .gitignore', 'standing');
  expect(await ceo.land()).toMatch(/^NOT RUN.*had ignored: \.env, deep\/config\/\.env\./s);
  await ceo.bash('echo .env >> .gitignore', 'standing');
  expect((await ceo.proposal()).preview.files.map(({ path }) => path)).toEqual(['.gitignore', 'deep/config/a.js']);
});

test("two teams in the person's copy are told that a merge holds the changes of both, and so is the person", async () => {
  const shop = await Workshop.git();
  await shop.open({ worktrees: false });
  const first = shop.assignment;
  await shop.open({ id: 'other', worktrees: false });
  const { state, events } = (await shop.turn('ceo')).workplace;
  expect(state).toContain('as a commit, with those of O-1. Other objectives change its files');
  expect(events).toMatchObject([{ kind: 'notice', text: expect.stringContaining('shares your copy with O-1') }]);
  await shop.guard.closeObjective(first);
  expect((await shop.turn('ceo')).workplace.state).not.toContain('O-1');
});
