import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { call, type ScriptedModel, startScriptedModel, story } from '@lampson/scripted-model';
import { add, bash, gate, update } from '../support/beats.ts';
import { type Installation, startInstallation } from '../support/installation.ts';
import { Program } from '../support/program.ts';
import { writeFile } from '../support/write-files.ts';
import { createShop, done, modelVariables, shipping } from './shop.ts';

const [UP, ENTER] = ['\x1b[A', '\r'];

let model: ScriptedModel;
let lampson: Installation;
beforeAll(async () => {
  model = await startScriptedModel(story({}));
  lampson = await startInstallation({ env: modelVariables(model) });
});
afterAll(async () => {
  await lampson.stop();
  await model.close();
});

const GIVE = ['objective', 'add', 'Greet', '--team', 'web', '--follow'];

/** Gives the objective in a real pseudo-terminal, which util-linux's `script` provides. */
function giveAtTerminal(cwd: string, env = {}) {
  const [node, bundle] = lampson.process('up').child.spawnargs;
  const line = `stty cols 100 rows 40; exec "$NODE" "$BUNDLE" ${GIVE.join(' ')}`;
  return new Program('script', ['-qec', line, '/dev/null'], {
    cwd,
    env: { ...lampson.env, TERM: 'xterm-256color', NODE: node, BUNDLE: bundle, ...env },
  });
}

test('teams are created, listed beside a broken file, and deleted', async () => {
  const shop = createShop(lampson);
  shop.write('.lampson/teams/bad.team.json', '{"id": "bad"');
  expect((await shop.cli('team', 'new', 'crew', '--template', 'software')).code).toBe(0);
  const listed = await lampson.cli(['team', 'list', '--workspace', shop.path]);
  expect(listed.stdout).toMatch(/^crew[^]*leads[^]*^web/m);
  expect(listed.stderr).toContain('bad.team.json');

  expect((await shop.cli('team', 'delete', 'crew')).stdout).toBe('Team crew is deleted.\n');
  expect(JSON.parse((await shop.cli('team', 'list', '--json')).stdout).teams).toMatchObject([
    { id: 'web', lead: 'ana' },
  ]);
});

test('deleting a team that is not there cancels nothing', async () => {
  model.play(story({ ana: [[call('objective', { action: 'ask', message: 'Which colour?' })]] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE);
  await follow.printed(/Which colour/);
  rmSync(join(shop.path, '.lampson/teams/web.team.json'));
  expect((await shop.cli('team', 'delete', 'web')).code).toBe(1);
  expect((await shop.cli('objective', 'cancel', '1')).code).toBe(0);

  shop.write('.lampson/teams/web.team.json', '{"id": "web"');
  expect((await shop.cli('team', 'delete', 'web')).code).toBe(0);
});

test('--preapprove warns of untested merges only where neither the team nor the project has a check', async () => {
  model.play(() => done('Hello.'));
  const shop = createShop(lampson);
  const give = (...who: string[]) => shop.cli('objective', 'add', 'Greet', '--preapprove', ...who);
  const givers = [await give('--team', 'web')];
  shop.write('.lampson/project.json', '{"check": "true"}');
  givers.push(await give('--team', 'web'), await give('--agent', 'ana'));
  expect(givers.map(({ stderr }) => stderr)).toEqual([expect.stringContaining('untested'), '', '']);
  await shop.cli('project', 'forget', '.');
});

test('what does not exist is a failure that names it', async () => {
  const shop = createShop(lampson);
  for (const [line, reason] of [
    ['objective add Greet --team wbe', /wbe[^]*web/],
    ['team new crew --template shop', /software/],
    ['objective show 9', /O-9/],
    ['approve 999', /no item 999/],
    ['team list --workspace nowhere', /nowhere/],
  ] as const) {
    expect(await shop.cli(...line.split(' '))).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
  }
  const stranger = await lampson.cli(['inbox'], { env: { LAMPSON_URL: lampson.url, LAMPSON_WEB_TOKEN: 'wrong' } });
  expect(stranger).toMatchObject({ code: 1, stderr: expect.stringContaining('refused the token') });
});

test('without a terminal, follow names the command that answers, and waits through a restart', async () => {
  model.play(story({ ana: [shipping()] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE);
  const [, id = ''] = await follow.printed(/lampson approve (\d+) --once/);
  expect(follow.stdout).toMatch(/Say hello +ana · ana \(Lampson\)[^]*hello\.txt +\+1 +-0/);

  await lampson.kill('up');
  await follow.printed(/does not answer/);
  await lampson.restart('up');
  expect((await lampson.cli(['inbox', '--diff'])).stdout).toMatch(RegExp(`\\[${id}\\] ana asks[^]*^\\+hello$`, 'm'));
  expect((await lampson.cli(['approve', id, '--once'])).stdout).toContain('Approved just this once');

  const { code, stdout } = await follow.ended;
  expect(code).toBe(0);
  expect(stdout.match(/asks for your approval/g)).toHaveLength(1);
  expect(stdout).toMatch(/ ana +waits for approval \d+$[^]* ana +merged team\/web\/ana /m);
  expect(stdout).toMatch(/O-1 done: 1 turn, [\d,]+ of 700,000 tokens/);
  expect(shop.git('show', 'main:hello.txt')).toBe('hello');
});

test("a denial's note reaches the member, and no text of the model's steers the terminal", async () => {
  const hostile = 'a\x1b[2Jb\x9b31mc\x1b]0;title\x07';
  model.play(story({ ana: [[call('board', { action: 'add', title: hostile }), ...shipping(hostile, hostile)]] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE);
  const [, id = ''] = await follow.printed(/lampson deny (\d+)/);
  const views = [await shop.cli('inbox', '--diff'), await shop.cli('inbox', '--json')];
  await shop.cli('deny', id, 'Not like this');

  const ending = await follow.ended;
  expect(ending).toMatchObject({ code: 1, stdout: expect.stringMatching(/O-1 failed[^]*DENIED[^]*Not like this/) });
  for (const { stdout } of [...views, ending, await shop.cli('objective', 'show', '1')]) {
    expect(stdout).toContain('a\\u001b[2Jb');
    expect(stdout).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
});

test('approve also answers a question, and run prints the result alone', async () => {
  model.play(
    story({ ana: [[call('objective', { action: 'request_approval', message: 'May I publish?' })], ['Published.']] }),
  );
  const run = createShop(lampson).launch('run', '--agent', 'ana', 'Publish it');
  const [, id = ''] = await run.printed(/lampson approve (\d+)/);
  await lampson.cli(['approve', id]);
  expect(await run.ended).toMatchObject({ code: 0, stdout: 'Published.\n' });
});

test('calls show once and in order, to a follower from the start, from mid-command and after the end', async () => {
  const shop = createShop(lampson);
  const waiting = 'echo begun; until [ -e go ]; do sleep 0.05; done; echo over; exit 3';
  const first = [call('write', { path: 'a.txt', content: 'a' }), call('read', { path: 'a.txt' }), bash(waiting)];
  const second = [call('write', { path: '../../../.lampson/x', content: '' }), bash('rm a.txt go; seq 5000')];
  model.play(story({ ana: [[first, second, 'Nothing is left.']] }));
  const run = shop.launch('run', '--agent', 'ana', 'Try it');
  await run.printed(/│ begun/);
  const late = shop.launch('objective', 'follow', '1');
  await late.printed(/\$ echo begun/);
  writeFileSync(join(shop.path, '.lampson/worktrees/solo-ana/go'), '');

  const logs = [
    (await run.ended).stderr,
    (await late.ended).stdout,
    (await shop.cli('objective', 'follow', '1')).stdout,
  ];
  for (const log of logs) {
    const lines = [...log.matchAll(/^.{8} {2}ana +(.*)/gm)].map(([, words]) => words);
    expect(lines.filter((line) => !/^[│…] (\d|some)/.test(line!))).toEqual([
      'is woken by the objective',
      'writes a.txt',
      'reads a.txt',
      `$ ${waiting}`,
      // Only the late follower has missed it.
      ...(log === late.stdout ? [] : ['│ begun']),
      '│ over',
      'failed: exit code 3',
      'writes ../../../.lampson/x',
      expect.stringMatching(/^refused: /),
      '$ rm a.txt go; seq 5000',
    ]);
    expect(lines.length).toBeLessThan(80);
    expect(lines.at(-1)).toBe('│ 5000');
  }

  const [, turn = ''] = /^(\d+) +ana +the objective +\w/m.exec((await shop.cli('objective', 'turns', 'o1')).stdout)!;
  expect((await shop.cli('objective', 'turns', '1', turn)).stdout).toMatch(
    /^Briefing[^]*Try it[^]*Call of bash[^]*Result \(failed\)[^]*│ over[^]*│ Nothing is left/m,
  );
});

test('what the person says shows under the objective, and a follow-up goes on from it', async () => {
  const ask = call('objective', { action: 'ask', message: 'Which colour?' });
  const close = [update(1, { status: 'done', notes: 'Two coats.' }), done('Painted.')];
  model.play(story({ ana: [[[add('Paint', { owner: 'ana' }), ask]], [close], [done('Varnished.')]] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE);
  await follow.printed(/lampson objective reply 1/);
  await shop.cli('objective', 'reply', '1', 'Blue');
  expect((await follow.ended).stdout).toMatch(/^To go on from it: lampson objective add .* --follows 1$/m);
  expect(await shop.cli('objective', 'tell', '1', 'ana', 'Red')).toMatchObject({ code: 1, stdout: '' });

  expect(await shop.cli('run', '--follows', 'o1', 'Varnish it')).toMatchObject({ code: 0, stdout: 'Varnished.\n' });
  expect((await shop.cli('objective', 'show', '1')).stdout).toMatch(
    /│ Greet\n[^]*│ Which colour\?\n[^]*│ Blue\n[^]*followed by O-2[^]*#1 +done +ana +Paint\n +│ ana: Two coats\./,
  );
});

test('a budget that has run out is raised by a reply, and a cancelled objective is no success', async () => {
  model.play(story({ ana: [[call('objective', { action: 'ask', message: 'Which colour?' })]] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE, '--budget', '100');
  await follow.printed(/lampson objective reply 1 --add-tokens/);
  const [, id = ''] = await follow.printed(/lampson approve (\d+)/);
  expect((await shop.cli('deny', id)).stdout).toContain('It stays paused');
  await shop.cli('objective', 'reply', 'O-1', '--add-tokens', '200,000');
  await follow.printed(/Which colour/);
  await shop.cli('objective', 'cancel', '1');
  expect((await follow.ended).code).toBe(1);
  const { objectives } = JSON.parse((await shop.cli('objective', 'list', '--json')).stdout);
  expect(objectives).toMatchObject([{ status: 'cancelled', budget_tokens: 200_100 }]);
});

test("Lampson's account stands apart from the result in run, show and follow, and the list marks it", async () => {
  model.play(() => 'It is a shop.');
  const shop = createShop(lampson);
  const account = /^Lampson's own account\n {2}No tool was called and nothing changed\.$/m;

  expect(await shop.cli('run', '--agent', 'ana', 'What is this?')).toEqual({
    code: 0,
    stdout: 'It is a shop.\n',
    stderr: expect.stringMatching(account),
  });
  for (const view of ['show', 'follow']) expect((await shop.cli('objective', view, '1')).stdout).toMatch(account);
  expect((await shop.cli('objective', 'list')).stdout).toMatch(/^O-1 +done .*no tool was called/m);
});

test('follow says how to end a wait, and then how long the next call has waited', async () => {
  const hanging = gate();
  model.play(story({ ana: [[{ status: 503, headers: { 'retry-after': '3600' } }, hanging.hold(done('Hello.'))]] }));
  const shop = createShop(lampson);
  const follow = shop.launch(...GIVE);
  await follow.printed(/To try now: lampson objective retry 1/);
  await shop.cli('objective', 'retry', '1');
  await follow.printed(/ana has waited \d+ s for scripted\/scripted.*503/);
  hanging.open();
  expect((await follow.ended).code).toBe(0);
});

test('a cap in dollars is given, refused when malformed, and raised', async () => {
  model.play(story({ ana: [[done('Hello.')]] }));
  const shop = createShop(lampson);
  for (const bad of ['$5', '1,000', '-1', '1e9']) {
    const refusal = await shop.cli('run', 'Greet', `--budget-dollars=${bad}`);
    expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining('number of dollars') });
  }
  const config = join(lampson.home, '.lampson/config.json');
  lampson.own(writeFile(config, JSON.stringify({ models: { scripted: { prices: { input: 3, output: 15 } } } })));
  const follow = shop.launch(...GIVE, '--budget-dollars', '0.001');
  await follow.printed(/lampson objective reply 1 --add-dollars/);
  await shop.cli('objective', 'reply', '1', '--add-dollars', '0.499');
  expect(await follow.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/O-1 done.*\$0\.\d+ of \$0\.50/) });
  rmSync(config);
});

test('at a terminal, Enter alone shows the diff, and the yes is given in place', async () => {
  model.play(story({ ana: [shipping()] }));
  const shop = createShop(lampson);
  const terminal = giveAtTerminal(shop.path);
  await terminal.printed(/Decide later/);
  terminal.child.stdin.write(ENTER);
  await terminal.printed(/\+hello[^]*Decide later/);
  expect(shop.git('rev-list', '--count', 'main')).toBe('1');

  terminal.child.stdin.write(UP + UP + ENTER);
  expect((await terminal.ended).code).toBe(0);
  expect(shop.git('show', 'main:hello.txt')).toBe('hello');
});

test('the prompt goes away when the request is answered elsewhere, and NO_COLOR holds', async () => {
  model.play(story({ ana: [shipping()] }));
  const terminal = giveAtTerminal(createShop(lampson).path, { NO_COLOR: '1' });
  await terminal.printed(/Decide later/);
  const { items } = JSON.parse((await lampson.cli(['inbox', '--json'])).stdout);
  await lampson.cli(['approve', String(items[0].id)]);
  const { code, stdout } = await terminal.ended;
  expect(code).toBe(0);
  expect(stdout).toContain('It no longer waits for you.');
  expect(stdout).not.toMatch(/\[3\dm/);
});
