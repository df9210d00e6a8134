import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { call, story } from '@lampson/scripted-model';
import { commit, done, gate, merge, send } from '../support/beats.ts';
import { Project } from '../support/project.ts';
import { useStage } from '../support/stage.ts';
import { DESKTOP, PHONE, useBrowser } from './browser.ts';

const NO_MODEL = { LAMPSON_PROVIDER: undefined, LAMPSON_MODEL: undefined, LAMPSON_BASE_URL: undefined };

const DEVICES = [
  ['a desktop, in the light', { ...DESKTOP, colorScheme: 'light' }],
  ['a phone, in the dark', { ...PHONE, colorScheme: 'dark' }],
] as const;

describe.each(DEVICES.slice(0, process.env.FULL_TESTS ? undefined : 1))('on %s', (_, device) => {
  const stage = useStage({ env: NO_MODEL });
  const visit = useBrowser(stage);

  test('the person goes from an empty home to a result', async () => {
    const shop = new Project(stage, {});
    rmSync(join(shop.path, '.lampson'), { recursive: true });
    const { page, press, tab, field, sees, heading, audit } = await visit('/', device);

    await heading('Welcome to Lampson');
    await audit();
    await field('Provider').selectOption('custom');
    await field('Model').fill('scripted');
    await field('Address').fill(stage.model.url);
    await field('Daily cap for all teams, in tokens').fill('2.000.000');
    stage.play(() => call('ping', { word: 'ready' }));
    await press('Test with one tool call');
    await sees('It works');
    await press('Save');
    await sees('0 of 2M tokens spent today');

    await press('+ team');
    await field("The project's folder").fill(shop.path);
    await field('Team id').fill('Crew');
    await page.getByRole('radio', { name: /^Software/ }).check();
    await audit();
    await press('Create and edit');
    await field('Check').fill('test -f README.md');
    await press(/^Dev/);
    await field('Role').fill('Developer');
    await field('Persona').fill('You price things.');
    await audit();
    await press('Save');
    await sees(/^Saved$/);
    expect(JSON.parse(shop.read('.lampson/teams/crew.team.json')!)).toMatchObject({
      check: 'test -f README.md',
      members: [{ agent: 'lead' }, { agent: 'dev', role: 'Developer' }, { agent: 'qa' }],
    });
    expect(JSON.parse(shop.read('.lampson/agents/dev.agent.json')!).system).toBe('You price things.');

    const working = gate();
    stage.play(
      story({
        lead: [[send('dev', 'Write the price.')], [merge('dev'), done('The price is on main.')]],
        dev: [[commit('price.js', 'export const price = 42;'), working.hold(send('lead', 'It is ready.'))]],
      }),
    );
    await page.getByRole('link', { name: 'Give it an objective' }).click();
    await field('New objective').fill('Put a price on it.');
    await press('Start');
    await heading('Put a price on it.');
    await press(/^Developer Working/);
    await sees(/\$ echo 'export const price/);
    await audit();
    working.open();

    await press('Inbox, 1 waiting');
    await heading('Merge team/crew/dev into main');
    await sees('The check passed');
    await sees('Developer · dev (Lampson)');
    await page.locator('ins .hljs-number', { hasText: '42' }).waitFor();
    await audit();
    expect(shop.read('price.js')).toBeNull();
    await press('Approve for this objective');

    await sees('The price is on main.');
    await page.getByRole('button', { name: 'Inbox, 0 waiting' }).waitFor();
    expect(shop.read('price.js')).toBe('export const price = 42;\n');
    await tab('Changes');
    await sees('Merge team/crew/dev into main');
    await tab('Ledger');
    await sees('Merged');
    await audit();
  });
});
