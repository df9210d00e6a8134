import { describe, expect, test } from '@jest/globals';
import type { Bill, SearchResult } from '@lampson/contracts';
import { call } from '@lampson/scripted-model';
import { bash, commit, done, gate, merge, rest, send } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { playedBy } from './cast.ts';
import { pathWithStandIn } from './install.ts';
import { everydayScenarios, KEY, startWith, troubleScenarios } from './scenarios.ts';
import { chargedFor } from './through-agents.ts';

describe('a member that the stand-in plays', () => {
  const stage = useStage({ env: { PATH: pathWithStandIn(), LAMPSON_API_KEY: KEY } });

  everydayScenarios(stage, 'opencode');

  test.each([
    ['is missing', { agents: { ceo: playedBy('codex') } }, 'npm install -g @agentclientprotocol/codex-acp@'],
    ['is untested', { team: { env: { STAND_IN: 'is-new' } } }, 'Its version is 9.0.0'],
    ['cannot speak to the provider', { agents: { ceo: { runner: 'claude-code' } } }, 'only the `anthropic` API'],
    ["would write in the person's copy", { team: { worktrees: false } }, 'Turn `worktrees` on'],
  ])('an agent that %s gives one inbox item, and costs nothing', async (_what, plan, words) => {
    const { run } = await startWith(stage, 'opencode', { ceo: [[done()]] }, plan);
    expect((await run.until('paused')).spent).toBe(0);
    expect((await stage.inbox()).map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
  });
});

describe('a member that the stand-in plays, in trouble', () => {
  const stage = useStage({ mode: 'one-process', env: { PATH: pathWithStandIn(), LAMPSON_API_KEY: KEY } });

  troubleScenarios(stage, 'opencode');

  test.each([
    ['exits', 'It exited with code 3. It last printed: Out of cheese [redacted]'],
    ['lacks-tools', "It started without the team's tools"],
    ['floods', 'It printed over 100 MB'],
  ])("one that %s gives one inbox item, and Lampson's own loop can take the turn over", async (mode, words) => {
    const env = { STAND_IN: mode, PRINTED: KEY };
    const { project, run } = await startWith(stage, 'opencode', () => done(), { team: { env } });
    await run.until('paused');
    expect((await stage.inbox()).map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
    expect((await run.read()).spent).toBe(0);
    project.writeTeam({ ceo: '', dev: 'ceo' });
    await run.reply({ text: 'Go on.' });
    await run.until('done');
  });

  test('a team call runs after a command that was written behind it, and so learns of its failure', async () => {
    const board = (args: object) => call('team_board', { ...args });
    const replies = [
      board({ action: 'add', title: 'Test', owner: 'ceo' }),
      [board({ action: 'update', id: 1, status: 'done', end_turn: 'Handed over.' }), bash('(exit 4)')],
    ];
    const asking = call('team_objective', { action: 'ask', message: 'What now?', end_turn: 'Asked.' });
    stage.play(({ step }) => replies[step] ?? asking);
    const project = await stage.project({ members: { ceo: '' }, agents: { ceo: playedBy('opencode') } });
    const run = await project.give();
    expect((await stage.request('ceo', 1, 2)).text).toContain('an earlier call of this reply failed');
    expect((await run.idle()).tasks[0]?.status).toBe('doing');
  });

  test('it reads files that are attached in mid-turn, and its work is in a search and on the bill', async () => {
    const held = gate();
    const file = (text: string) => [{ name: `${text}.txt`, base64: Buffer.from(`${text}-words`).toString('base64') }];
    const { project, run } = await startWith(
      stage,
      'opencode',
      {
        ceo: [[send('dev', 'Start.'), rest, 'Asked.']],
        dev: [[held.hold(bash('true')), bash('cat /attachments/* /own-attachments/*'), 'I have read both.']],
      },
      { agents: { dev: playedBy('opencode') } },
    );
    await stage.request('dev');
    await project.api('POST', 'teams/crew/messages', { recipient: 'dev', message: 'Yours.', attachments: file('own') });
    await project.api('POST', 'teams/crew/messages', {
      recipient: 'ceo',
      message: 'All.',
      attachments: file('shared'),
    });
    held.open();
    expect((await stage.request('dev', 1, 2)).results).toEqual(['shared-wordsown-words']);
    const { spent } = await run.idle();

    const found = async (q: string) => {
      const { turns } = await project.api<SearchResult>('GET', `objectives/${run.id}/search?member=dev&q=${q}`);
      return turns.flatMap(({ hits }) => hits.map(({ part, tool }) => `${part} ${tool}`.trim()));
    };
    expect(await Promise.all(['cat /attachments', 'own-words', 'read both'].map(found))).toEqual([
      ['arguments bash'],
      ['result bash'],
      ['reply'],
    ]);
    const bill = await project.api<Bill>('GET', `objectives/${run.id}/bill`);
    const charged = chargedFor(stage.requestsOf('dev'));
    expect(bill.spent).toBe(spent);
    expect(bill.members).toContainEqual(
      expect.objectContaining({ agent: 'dev', calls: 3, spent: charged, estimated: 0 }),
    );
  });

  test('one that has lost its session is briefed again, and told what it did', async () => {
    const script = ({ text }: { text: string }) =>
      text.includes('has lost') ? done() : text.includes('a.txt') ? merge('ceo') : commit('a.txt');
    const { run } = await startWith(stage, 'opencode', script, { team: { env: { STAND_IN: 'forgets' } } });
    await run.answer('approve', 'Thanks.');
    await run.until('done');
    const last = stage.requestsOf('ceo').at(-1);
    expect(last?.briefing).toContain('Open the shop.');
    expect(last?.news.join() || last?.text).toMatch(/has lost these calls[^]*a\.txt[^]*- ship [^]*Thanks\./);
  });

  test('a solo agent has its changes proposed, and its answer is the result', async () => {
    const plan = { agents: { ceo: playedBy('opencode') } };
    const { project, run } = await startWith(
      stage,
      'opencode',
      { ceo: [[bash('echo b > b.txt'), 'I wrote b.txt.']] },
      plan,
      { agent: 'ceo' },
    );
    await run.answer('approve');
    expect((await run.until('done')).result).toBe('I wrote b.txt.');
    expect(project.read('b.txt')).toBe('b\n');
    expect(stage.model.requests).toHaveLength(2);
  });
});
