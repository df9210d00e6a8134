import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import { bash, done, gate, merge, rest, send } from '../support/beats.ts';
import { findPostgres } from '../support/servers.ts';
import { useStage } from '../support/stage.ts';
import { CREDENTIAL, startRegistry } from './registry.ts';

const stage = useStage();
const write = (path: string, content: string) => call('write', { path, content });
const commitAll = bash('git add -A && git commit -qm "Add the tax"');
const members = { ceo: '', dev: 'ceo' };

let registry: Server;
beforeAll(async () => {
  registry = await startRegistry(join(stage.lampson.folder, 'registry'), stage.lampson.env.HOME!);
});
afterAll(() => registry.close().closeAllConnections());

test('an npm team installs from a private registry without its credential, tests and lands', async () => {
  const search = 'env; cat ~/.npmrc "$NPM_CONFIG_GLOBALCONFIG" package-lock.json';
  const work = [
    bash('npm install @co/tax'),
    write('tax.test.js', "require('assert').equal(require('@co/tax'), process.env.RATE);\n"),
    bash('npm test'),
    bash(search),
  ];
  stage.play({
    ceo: [[send('dev', 'Add the tax.')], [merge('dev'), done()]],
    dev: [[[...work, commitAll, send('ceo', 'Ready.')]]],
  });
  const project = await stage.project({
    members,
    team: { setup: 'npm ci', check: 'npm test', copy_files: ['.env.test'] },
    files: {
      '.gitignore': 'node_modules\n.env*\n',
      'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'node --env-file=.env.test --test' } }),
      'package-lock.json': JSON.stringify({ name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } }),
    },
  });
  project.write('.env.test', 'RATE=21\n');
  await project.api('POST', 'teams/crew/confirm');
  const run = await project.give();
  const { preview } = await run.answer('approve');
  await run.until('done');

  const [installed, , tested, searched] = stage.resultsOf('dev');
  expect([installed, tested]).toEqual([expect.stringMatching(/^\s*added 1 package/), expect.stringMatching(/pass 1/)]);
  expect(searched).toContain('registry=http://127.0.0.1');
  expect(searched).not.toContain(CREDENTIAL);
  expect(preview.check).toMatchObject({ passed: true, output: expect.stringMatching(/pass 1/) });
  expect(project.git('diff', '--name-only', 'main^', 'main')).toBe('package-lock.json\npackage.json\ntax.test.js');
});

const TAX_TEST = `import os, subprocess, unittest, tax

class Tax(unittest.TestCase):
    def test_is_stored(self):
        sql = f"create table rates as select {tax.RATE} as rate; select rate from rates"
        stored = subprocess.check_output([os.environ["PG"] + "/psql", "-qAtc", sql], text=True)
        self.assertEqual(stored.split()[-1], "21")
`;

test('a Python team whose tests need Postgres gets one for each member and for the check', async () => {
  const check = 'PYTHONPATH=lib python3 -B -m unittest';
  const team = {
    setup: 'python3 -m pip install --quiet --disable-pip-version-check --target lib -r requirements.txt',
    services: ['$PG/initdb --no-sync -D /tmp/db && $PG/pg_ctl -D /tmp/db -o "-k /tmp" -l /tmp/db.log start'],
    env: { PG: findPostgres(stage.lampson.folder).folder, PGHOST: 'localhost', PGDATABASE: 'postgres' },
    check,
  };
  const { project, run } = await stage.start(
    { ceo: [[[write('test_tax.py', TAX_TEST), bash(check), commitAll, merge('ceo')], done()]] },
    {
      members,
      team,
      files: {
        'requirements.txt': 'tax\n',
        'test_shop.py': 'import unittest\nclass Shop(unittest.TestCase):\n    def test_opens(self): pass\n',
      },
    },
  );
  const { preview } = await run.answer('approve');
  await run.until('done');

  // The test creates its table, so it passes twice only on two databases.
  expect([stage.resultsOf('ceo')[1], preview.check?.output]).toEqual(
    Array(2).fill(expect.stringMatching(/Ran 2.*OK/s)),
  );
  expect(project.git('diff', '--name-only', 'main^', 'main')).toBe('test_tax.py');
});

const get = (port: number) => bash(`node -e "fetch('http://localhost:${port}').then(r => r.text()).then(console.log)"`);

test("two members' dev servers share a port, and neither they nor the person reach another's", async () => {
  await using persons = createServer((_, response) => response.end('person'));
  await once(persons.listen(0, '127.0.0.1'), 'listening');
  const { port } = persons.address() as AddressInfo;
  const serve = `node -e "http.createServer((_, r) => r.end(process.env.WHO)).listen(${port})"`;
  const both = gate();
  const work = [[get(port), both.hold(get(port))]];
  const { run } = await stage.start(
    { ceo: [[[send('cto', 'Go.'), send('cmo', 'Go.'), rest]]], cto: work, cmo: work },
    { team: { services: [serve], env: { WHO: 'server of ${AGENT}' } } },
  );
  await Promise.all([stage.request('cto', 1, 1), stage.request('cmo', 1, 1)]);
  expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe('person');
  both.open();
  await run.idle();

  for (const agent of ['cto', 'cmo']) {
    expect(stage.resultsOf(agent)).toEqual(Array(2).fill(expect.stringMatching(`^server of ${agent}`)));
  }
});

test('`forward` and `copy_files` wait for the person, and apply from the turn after they confirm', async () => {
  await using database = createServer((_, response) => response.end('rows'));
  await once(database.listen(0, '127.0.0.1'), 'listening');
  const { port } = database.address() as AddressInfo;
  const turn = [[get(port), bash('cat .env.test'), rest]];
  stage.play({ ceo: [turn, turn] });
  const team = { forward: [`127.0.0.1:${port}`], copy_files: ['.env.test'] };
  const project = await stage.project({ team, files: { '.gitignore': '.env*\n' } });
  project.write('.env.test', 'RATE=21');
  const run = await project.give();
  await run.idle();
  await project.api('POST', 'teams/crew/confirm');
  await run.reply({ text: 'Confirmed.' });
  await run.idle();

  expect((await stage.request('ceo', 1, 1)).results.slice(0, 2)).toEqual(
    Array(2).fill(expect.stringMatching(/^ERROR/)),
  );
  expect((await stage.request('ceo', 2, 1)).results.slice(0, 2)).toEqual(['rows', 'RATE=21']);
});
