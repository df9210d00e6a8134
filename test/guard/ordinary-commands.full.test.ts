import { describe, expect, test } from '@jest/globals';
import { bash, commit, rest, send } from '../support/beats.ts';
import { COMPANY } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { EVERYDAY, SWEEPING } from './ordinary-commands.ts';

const scripts = { test: 'node --test', build: 'mkdir -p dist && cp src/*.js dist' };
const files = {
  '.gitignore': 'node_modules\ndist\n.env\n',
  '.npmrc': 'update-notifier=false\n',
  'package.json': JSON.stringify({ name: 'shop', version: '1.0.0', type: 'module', scripts }),
  'src/tasks.js': "export const route = '/tasks/:id';\n",
  'test/tasks.test.js': "import '../src/tasks.js';\n",
  'vendor/pad/package.json': JSON.stringify({ name: 'pad', version: '1.0.0', bin: 'pad.js' }),
  'vendor/pad/pad.js': '#!/usr/bin/env node\n',
  'docs/release.md': 'Never DROP TABLE by hand.\n',
  'data/stock.csv': 'item,count\ntea,4\nrice,2\n',
};

describe('ordinary commands', () => {
  const stage = useStage({ unprivileged: true });

  test('each succeeds, with no refusal and no question', async () => {
    const { project, run } = await stage.start(
      {
        ceo: [[[bash('ls ../cto'), send('cmo', 'Write the news.'), rest]]],
        cmo: [[commit('NEWS.md')]],
        dev: [[EVERYDAY.map(bash)], [SWEEPING.map(bash)]],
      },
      { files, agents: { dev: { permission: 'strict' } } },
    );
    await run.idle();
    await project.tell('dev', 'Go.');
    await run.idle();
    project.writeTeam(COMPANY, {}, { dev: { permission: 'ask' } });
    await project.tell('dev', 'Tidy up.');
    await run.idle();

    const results = stage.resultsOf('dev');
    const outcomes = [...EVERYDAY, ...SWEEPING].map((command, index) => ({ command, result: results[index] }));
    const stopped = /^(?:ERROR|NOT RUN|DENIED)|team rule/m;
    expect(outcomes.filter(({ result }) => result === undefined || stopped.test(result))).toEqual([]);
    expect(await run.approvals()).toEqual([]);
    expect(project.git('log', '--format=%s', 'team/crew/dev')).toContain('Add GET /tasks/:id');
  });
});
