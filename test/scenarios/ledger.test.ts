import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { Entry } from '@lampson/contracts';
import { call, type Script } from '@lampson/scripted-model';
import postgres from 'postgres';
import { add, bash, claim, commit, done, merge, send, update } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

const KEY = 'sk-planted-model-key';
const stage = useStage({ mode: 'services', env: { LAMPSON_API_KEY: KEY } });

test('each change is written down under the name of whoever made it, also when a member tries to hide', async () => {
  const hide = [
    call('board', { action: 'update', id: 1, notes: 'Mine.', actor: 'person' }),
    bash(
      "echo x > x.txt && git add . && git -c core.hooksPath=/dev/null commit -qm 'In secret' && git reflog expire --expire=now --all",
    ),
    bash('env'),
    send('cmo', 'Off the record.'),
  ];
  const { run } = await stage.start({
    ceo: [[add('Till', { owner: 'dev' })], [done()]],
    dev: [[[claim(1), commit('till.txt'), ...hide], update(1, { status: 'review' })]],
    cto: [[merge('dev')]],
  });
  await run.asked();
  await run.idle();
  await run.answer('approve');
  await run.until('done');

  const bookkeeping = /^(turn_|spend)/;
  expect((await run.ledger()).flatMap(({ actor, kind }) => (bookkeeping.test(kind) ? [] : `${actor} ${kind}`))).toEqual(
    [
      'person objective_created',
      'lampson objective_started',
      'ceo task_added',
      'dev task_claimed',
      'dev commit',
      'dev task_updated',
      'dev commit',
      'dev refused',
      'dev task_updated',
      'cto approval_requested',
      'person approval_granted',
      'cto merged',
      'lampson task_updated',
      'ceo objective_done',
    ],
  );
  expect(stage.resultsOf('dev').join()).not.toContain(stage.lampson.token);
  expect(stage.resultsOf('dev').join()).not.toContain('LAMPSON_BASE_URL');
  const { ledger, spent } = await run.idle();
  const charges = ledger
    .filter(({ kind }) => kind === 'spend')
    .map(({ text }) => Number.parseInt(text.replace(',', '')));
  expect(charges).toHaveLength(stage.model.requests.length);
  expect(charges.reduce((sum, tokens) => sum + tokens)).toBe(spent);
});

test('a reader with a cursor misses nothing while many members write at once', async () => {
  const writers = ['a', 'b', 'c', 'd', 'e', 'f'];
  const script: Script = ({ agent, turn, step }) => {
    if (agent !== 'ceo') return step < 10 ? add(`${agent} ${step}`) : 'Done.';
    return turn > 1 ? done('Done.', 'Every task.') : step === 0 ? writers.map((id) => send(id, 'Write.')) : 'Waiting.';
  };
  const { project, run } = await stage.start(script, {
    members: { ceo: '', ...Object.fromEntries(writers.map((id) => [id, 'ceo'])) },
  });
  const seen: Entry[] = [];
  while (!seen.some(({ kind }) => kind === 'objective_done')) {
    const route = `ledger?after=${seen.at(-1)?.id ?? 0}&limit=7&wait=20`;
    seen.push(...(await project.api<{ entries: Entry[] }>('GET', route)).entries);
  }

  expect(seen.map(({ id }) => id)).toEqual(seen.map((_, index) => index + 1));
  expect(seen.filter(({ kind }) => kind === 'task_added')).toHaveLength(60);
  expect((await run.ledger()).slice(0, seen.length)).toEqual(seen);
});

test('an export can be checked without Lampson, and verify names an entry that was changed or removed', async () => {
  const { project, run } = await stage.start({ ceo: [[done('Odd text: \0 \ud800 \u202e ñ')]] });
  await run.until('done');
  await run.idle();
  const env = { LAMPSON_URL: stage.lampson.url };
  const ledger = (action: string) => stage.lampson.cli(['ledger', action], { cwd: project.path, env });

  const exported = (await ledger('export')).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Entry);
  const head = exported.reduce(
    (previous, { id, at, actor, kind, ref, text, objective }) =>
      createHash('sha256')
        .update(JSON.stringify([previous, id, at, actor, kind, ref, text, objective]))
        .digest('hex'),
    '',
  );
  expect(await ledger('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining(head) });

  const sql = postgres(stage.lampson.services.LAMPSON_DATABASE_URL!);
  await sql`delete from ledger where hash = ${head}`;
  expect(await project.api('GET', 'ledger/verify')).toMatchObject({
    ok: false,
    problem: `Entry ${exported.length} is missing.`,
  });
  await sql`update ledger set actor = 'ceo' where hash = ${exported[1]!.hash}`;
  await sql.end();
  expect(await ledger('verify')).toMatchObject({ code: 1, stderr: expect.stringContaining('Entry 2 was changed') });
});

test('a known secret that is in the project is redacted before the model or the journal has it', async () => {
  const files = { 'notes.txt': `${KEY} and ${stage.lampson.token}` };
  const { project, run } = await stage.start({ ceo: [[bash('cat notes.txt'), done()]] }, { files });
  await run.until('done');

  expect(stage.resultsOf('ceo')).toEqual(['[redacted] and [redacted]']);
  const [turn] = await run.turns();
  expect(JSON.stringify(await project.api('GET', `objectives/1/turns/${turn!.id}`))).toContain(
    '[redacted] and [redacted]',
  );
});
