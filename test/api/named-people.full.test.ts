import { expect, test } from '@jest/globals';
import type { Entry, Objective, Routine, Task } from '@lampson/contracts';
import { rest } from '../support/beats.ts';
import { Run } from '../support/run.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage();

test('each change that a named person makes in a project is recorded with their name', async () => {
  const { token } = await stage.api<{ token: string }>('POST', '/v1/people', { name: 'Ana' });
  stage.play({ ceo: [[rest], [rest], [rest]] });
  const project = await stage.project();
  project.write('.lampson/plugins/notes/plugin.json', '{"command": "true"}');
  async function asAna<Body>(method: string, route: string, body?: object) {
    const path = route.startsWith('/') ? route : project.url(route);
    const answer = await stage.send<Body>(method, path, body, { authorization: `Bearer ${token}` });
    if (answer.status >= 300) throw new Error(`${method} ${route}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  const run = new Run(project, (await asAna<Objective>('POST', 'objectives', { team: 'crew', text: 'Open.' })).id);
  await run.until('waiting');
  await asAna('POST', `objectives/${run.id}/messages`, { message: 'The red one.' });
  await asAna('POST', 'teams/crew/messages', { recipient: 'ceo', message: 'No, the blue one.' });
  const task = await asAna<Task>('POST', 'tasks', { objective: run.id, title: 'Paint' });
  await asAna('PATCH', `tasks/${task.id}`, { title: 'Paint it' });
  await asAna('POST', 'extensions/notes', { enabled: true });
  await asAna('PUT', 'agents/helper', { id: 'helper', permission: 'ask' });
  await asAna('POST', 'teams/crew/confirm');
  const routine = await asAna<Routine>('POST', 'routines', { team: 'crew', when: 'daily 03:00', text: 'Tidy up.' });
  await asAna('POST', `routines/${routine.id}/run`);
  await asAna('DELETE', 'teams/crew');
  await asAna('POST', 'objectives', { agent: 'ceo', text: 'Count.' });
  await asAna('POST', '/v1/projects/forget', { path: project.path });
  await asAna('POST', '/v1/projects', { path: project.path });

  const { entries } = await project.api<{ entries: Entry[] }>('GET', 'ledger?limit=500');
  // These two hold the person's own words, and the entry beside each has the name.
  const decisions = entries.filter(
    ({ actor, kind }) => actor === 'person' && kind !== 'message' && kind !== 'objective_created',
  );
  expect(decisions.filter(({ text }) => !/by Ana\)?$/.test(text))).toEqual([]);
  expect(decisions.map(({ kind }) => kind).join(' ')).toBe(
    'notice notice task_added task_updated extension_changed team_changed team_changed routine_changed routine_changed ' +
      'objective_cancelled objective_cancelled team_changed objective_cancelled notice',
  );
  expect(entries.filter(({ text }) => text === 'Given by Ana').map(({ objective }) => objective)).toEqual([1, 2, 3]);
});
