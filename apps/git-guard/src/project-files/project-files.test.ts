import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { type Lookup, soloOrProblem, teamOrProblem, TEMPLATES } from '@lampson/rules';
import * as fc from 'fast-check';
import { readInstructions } from '../knowledge/instructions.ts';
import { writeFiles } from '../state/disk.ts';
import {
  confirmedTeam,
  confirmTeam,
  createTeam,
  readProject,
  registerProject,
  removeTeamFile,
  saveAgent,
  saveTeam,
} from './index.ts';

const TEAM = '.lampson/teams/shop.team.json';
const members = [{ agent: 'ceo' }, { agent: 'dev', role: 'Diseño', reports_to: 'ceo' }];
const team = (fields: object = {}) => JSON.stringify({ id: 'shop', members, ...fields }, null, 2);

let root: string, home: string, project: string;
const write = (name: string, content: string | Buffer) => writeFiles(project, { [name]: content });
const read = () => readProject(home, project);
const save = (file: Record<string, unknown>) => saveTeam(home, { project, id: 'shop', file });
const failing = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), 'lampson-files-')));
  [home, project] = [join(root, 'home'), join(root, 'My Shop_2')];
  write('.lampson/agents/ceo.agent.json', '{"id": "ceo"}');
  writeFiles(home, { 'agents/dev.agent.json': '{"id": "dev"}' });
});
afterEach(() => {
  jest.restoreAllMocks();
  rmSync(root, { recursive: true });
});

describe('registering', () => {
  test('a folder has one slug, by whatever path it is reached', () => {
    symlinkSync(project, join(root, 'link'));
    const hash = createHash('sha256').update(project.toLowerCase()).digest('hex').slice(0, 8);
    const expected = { slug: `my-shop-2-${hash}`, name: 'My Shop_2', path: project };
    expect(registerProject(home, { path: `${root}/link/` })).toEqual(expected);
  });

  test('a name makes a folder, once', () => {
    const made = registerProject(home, { name: 'ventas' });
    expect(made.path).toBe(join(home, 'equipos', 'ventas'));
    expect(registerProject(home, { name: 'ventas' })).toEqual(made);
  });

  test('what cannot be a project is refused with the reason', () => {
    for (const [request, reason] of [
      [{ path: 'shop' }, 'relative'],
      [{ path: join(root, 'nope') }, 'does not exist'],
      [{ path: join(home, 'agents/dev.agent.json') }, 'is a file'],
      [{ path: '/' }, 'system folder'],
      [{ path: home }, "Lampson's home"],
      [{ path: join(project, '.lampson') }, 'another project'],
      [{ name: '../x' }, 'no slash'],
    ] as const) {
      expect(() => registerProject(home, request)).toThrow(failing('invalid', reason));
    }
  });
});

describe('reading', () => {
  test.each<[string, string | Buffer]>([
    ['a BOM and CRLF', `\uFEFF${team().replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${team()}`, 'utf16le')],
    ['comments and a trailing comma', `// ours\n${team().replace(/\n}$/, ', /* end */ }')}`],
    ['values in quotes', team({ round_minutes: '0', worktrees: 'true' })],
    ['nulls', team({ name: null, talks: null, check: null })],
    ['ids in capitals', team().replace('"shop"', '"Shop"').replaceAll('"ceo"', '"CEO"')],
  ])('a file with %s reads as a clean one', (_form, content) => {
    write(TEAM, team());
    const clean = read();
    write(TEAM, content);
    expect(clean.teams).toHaveLength(1);
    expect(read()).toEqual(clean);
  });

  test.each<[string, string | Buffer]>([
    ['is empty', ''],
    ['line 3, column 3: a comma is missing', team().replace('",', '"')],
    ['is not UTF-8', Buffer.from(team(), 'latin1')],
    ['members[1].role: is given twice', team().replace('"role"', '"role": "x", "role"')],
    ['id: is "other", but the file is named for "shop"', team({ id: 'other' })],
    ['members: is missing', team({ members: null })],
    ['round_minutes: must be a number without quotes, but is "2.000"', team({ round_minutes: '2.000' })],
    ['line 1, column 1: this is a Markdown fence', `\`\`\`json\n${team()}\n\`\`\``],
    ['JSON has no NaN', '{"round_minutes": NaN}'],
    ['write true, false or null in lower case', '{"worktrees": False}'],
    ['such as a no-break space', team().replace(' ', '\u00A0')],
    ['digits alone, with a point', '{"round_minutes": 2,5}'],
    ['round_minutes: must be at least 0, but is -1', team({ round_minutes: -1 })],
    ['talks[0]: must be at least 2 entries long', team({ talks: [['ceo']] })],
    ['env.A=B: must be the name of a variable', team({ env: { 'A=B': '' } })],
    ['env.A: must be text in double quotes, or a number', team({ env: { A: [] } })],
    ['name: holds a NUL', team({ name: 'a\0' })],
    ['deliver: must be one of main, branch', team({ deliver: 'pr' })],
    ['deliver: "branch" needs copies', team({ deliver: 'branch', worktrees: false })],
    ['is a cycle', team({ members: [{ agent: 'ceo', reports_to: 'ceo' }] })],
    ['members[0].agent: the agent "qa" has no file', team({ members: [{ agent: 'qa' }] })],
    ['the built-in one works only alone', team({ members: [{ agent: 'review' }] })],
    ['forward[0]: "5432" is not host:port', team({ forward: ['5432'] })],
    ['nested more than 64 levels', '['.repeat(100_000)],
    ['larger than the limit', team({ description: 'x'.repeat(1_000_000) })],
  ])('"%s" is reported, and other teams go on', (reason, content) => {
    write('.lampson/teams/good.team.json', team({ id: 'good' }));
    write(TEAM, content);
    const { teams, errors } = read();
    expect(teams.map(({ id }) => id)).toEqual(['good']);
    expect(errors).toEqual([{ kind: 'team', id: 'shop', message: expect.stringContaining(reason) }]);
    expect(errors[0]!.message).toContain(TEAM);
  });

  test("a broken agent file in the project is not replaced by the home's", () => {
    write(TEAM, team());
    write('.lampson/agents/dev.agent.json', '{"id": "dev", "permission": "all"}');
    expect(read().errors.map(({ kind, message }) => [kind, message.includes('permission: must be')])).toEqual([
      ['team', true],
      ['agent', true],
    ]);
  });

  test('a fault inside a field of several forms is named', () => {
    write('.lampson/agents/ceo.agent.json', '{"id": "ceo", "tools": [{"name": "write", "paths": "docs"}]}');
    expect(read().errors[0]!.message).toContain('tools[0].paths: must be a list');
  });

  test('a choice may be in capitals and a variable a number, and 600.000 is read as JSON has it, with a warning', () => {
    write(TEAM, team({ deliver: ' Branch', env: { PORT: 3000 }, budget_daily_tokens: 600 }).replace('600', '600.000'));
    expect(read()).toMatchObject({
      teams: [{ deliver: 'branch', env: { PORT: '3000' }, budget_daily_tokens: 600 }],
      warnings: [expect.stringContaining('600.000 is read as 600; if you mean 600000')],
    });
  });

  test('a near miss warns, and any other unknown key does not', () => {
    write(TEAM, team({ members: [{ agent: 'ceo', reportsTo: 'x' }], chekc: 'x', colour: 'red' }));
    expect(read().warnings).toEqual([
      expect.stringMatching(/members\[0\]\.reportsTo: .*"reports_to"/),
      expect.stringMatching(/chekc: .*"check"/),
    ]);
  });

  test('a file with the wrong ending is named, and a backup is not', () => {
    for (const name of ['teams/a.json', 'teams/b.team.json.txt', 'teams/c.team.json~', 'agents/d.team.json'])
      write(`.lampson/${name}`, team());
    expect(read().warnings).toEqual(
      [/a\.json: .*\.team\.json$/, /b\.team\.json\.txt: /, /d\.team\.json: .*\.agent\.json$/].map((text) =>
        expect.stringMatching(text),
      ),
    );
  });

  test('a link that leads nowhere is a broken file, and not an absent one', () => {
    for (const name of ['project.json', 'agents/dev.agent.json']) symlinkSync('gone', join(project, '.lampson', name));
    expect(read().errors).toMatchObject(
      ['project', 'agent'].map((kind) => ({ kind, message: expect.stringContaining('leads nowhere') })),
    );
  });

  test('an unchanged file is parsed once, and an edit is seen', () => {
    write(TEAM, team({ name: 'a' }));
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    expect(read().teams[0]).toBe(read().teams[0]);
    write(TEAM, team({ name: 'bb' }));
    expect(read().teams[0]!.name).toBe('bb');
  });

  test('any JSON gives a team or an error', async () => {
    const field = fc.constantFrom('id', 'members', 'talks', 'env', 'network', '__proto__', 'constructor');
    const property = fc.property(field, fc.jsonValue(), (key, value) => {
      write(TEAM, team({ [key]: value }));
      const { teams, errors } = read();
      expect(teams.length + errors.length).toBe(1);
    });
    await fc.assert(property, { seed: 3 });
  });
});

describe('creating', () => {
  test('every template gives a sound team with agents of its own', async () => {
    await Promise.all(TEMPLATES.map(({ id }) => createTeam(home, { project, id, template: id })));
    const { teams, agents, errors, warnings } = read();
    expect([teams.length, errors, warnings]).toEqual([7, [], []]);
    const hired = teams.flatMap((each) => each.members.map(({ agent }) => agent));
    expect(new Set([...hired, 'ceo', 'dev']).size).toBe(hired.length + 2);
    expect(agents.filter(({ permission }) => permission !== 'ask').map(({ id }) => id)).toEqual(['dev', 'ceo']);
  });

  test('each new file points at a schema that describes it, and draws no warning', async () => {
    await createTeam(home, { project, id: 'web', template: 'empty' });
    await save({ members });
    const json = (path: string) => JSON.parse(readFileSync(join(project, '.lampson', path), 'utf8'));
    for (const path of ['teams/web.team.json', 'teams/shop.team.json', 'agents/lead.agent.json']) {
      const { $schema, ...content } = json(path);
      const { properties } = json(join(path, '..', $schema));
      expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(content)));
      expect(Object.keys(properties).filter((key) => !properties[key].description)).toEqual([]);
    }
    expect(json('schemas/agent.schema.json')).toMatchObject({
      required: ['id'],
      properties: { permission: { type: ['string', 'null'], enum: ['', 'strict', 'ask', 'yolo', null] } },
    });
    expect(read()).toMatchObject({ errors: [], warnings: [] });
  });

  test('a refusal writes nothing', async () => {
    write(TEAM, '{broken');
    const create = (id: string, template: string) => createTeam(home, { project, id, template });
    await expect(create('shop', 'software')).rejects.toEqual(failing('conflict', 'already exists'));
    await expect(create('solo', 'software')).rejects.toEqual(failing('invalid', 'reserved'));
    await expect(create('new', 'nope')).rejects.toEqual(failing('invalid', 'startup, software'));
    expect(read().agents).toHaveLength(2);
  });

  test('git does not see .lampson, also in a subfolder', async () => {
    const git = (...args: string[]) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
    git('init', '-q');
    await createTeam(home, { project, id: 'a', template: 'Sales and stock' });
    await createTeam(home, { project, id: 'b', template: 'empty' });
    expect(git('status', '--porcelain', project)).toBe('');
    expect(readFileSync(join(root, '.git/info/exclude'), 'utf8').match(/lampson/g)).toHaveLength(1);
  });
});

describe('saving', () => {
  test('comments and unknown keys stay', async () => {
    const text = '{\n  // why\n  "id": "shop",\n  "colour": "red",\n  "check": "x",\n  "members": [\n    // boss\n';
    write(TEAM, `${text}    {"agent": "CEO", "desk": 1},\n  ],\n}\n`);
    const saved = await save({ members, lead: 'ceo', round_minutes: 2 });
    expect(saved).toMatchObject({ colour: 'red', round_minutes: 2, members: [{ desk: 1 }, { agent: 'dev' }] });
    expect([saved.check, saved.lead]).toEqual([undefined, undefined]);
    expect(readFileSync(join(project, TEAM), 'utf8')).toMatch(/\/\/ why[^]*\/\/ boss/);
    expect((await save({ members: members.toReversed() })).members.map(({ desk }) => desk)).toEqual([undefined, 1]);
  });

  test("so do those in an agent's model and tools, until they are set to null", async () => {
    const old = { id: 'ceo', model: { model: 'a', seed: 1, top: 2 }, tools: ['ls', { name: 'edit', why: 'docs' }] };
    write('.lampson/agents/ceo.agent.json', JSON.stringify(old));
    const file = { model: { model: 'b', top: null }, tools: [{ name: 'edit' }] };
    const { model, tools } = await saveAgent(home, { project, id: 'ceo', file });
    expect([model, tools]).toEqual([{ model: 'b', seed: 1 }, [{ name: 'edit', why: 'docs' }]]);
  });

  test('whatever was saved before, the file reads as what was saved last', async () => {
    const file = fc.record(
      {
        members: fc.shuffledSubarray([{ agent: 'ceo' }, { agent: 'dev', role: 'Dev' }], { minLength: 1 }),
        name: fc.option(fc.string({ unit: 'grapheme' })),
        services: fc.array(fc.string()),
        env: fc.dictionary(fc.constantFrom('A', 'B', 'constructor'), fc.string()),
      },
      { requiredKeys: ['members'] },
    );
    const property = fc.asyncProperty(file, file, async (before, wanted) => {
      rmSync(join(project, TEAM), { force: true });
      const fresh = await save(wanted);
      write(TEAM, team(before).replace(/\n}$/, ', // end\n}'));
      await save(wanted);
      expect(read().teams).toEqual([{ ...fresh, $schema: undefined }]);
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test('a bad team leaves the file as it was', async () => {
    write(TEAM, team());
    await expect(save({ members: [{ agent: 'qa' }] })).rejects.toEqual(failing('invalid', 'has no file'));
    await expect(save({ id: 'other', members })).rejects.toEqual(failing('invalid', 'named for "shop"'));
    expect(readFileSync(join(project, TEAM), 'utf8')).toBe(team());
  });
});

test('what a team lets in or out counts once the person has confirmed it', async () => {
  const grants = { network: ['a.test'], forward: ['localhost:5432'], copy_files: ['.env'] };
  const inEffect = () => confirmedTeam(home, project, read().teams[0]!);
  write(TEAM, team(grants));
  expect(inEffect()).toMatchObject({ network: [], forward: [], copy_files: [] });
  expect(read().warnings).toEqual([expect.stringContaining('lampson team confirm shop')]);

  confirmTeam(home, { project, id: 'shop' });
  expect(read().warnings).toEqual([]);
  write(TEAM, team({ ...grants, network: ['a.test', '*'] }));
  expect(inEffect()).toMatchObject(grants);

  await save({ members, network: ['*'] });
  expect(inEffect().network).toEqual(['*']);

  removeTeamFile(home, { project, id: 'shop' });
  expect(existsSync(join(project, TEAM))).toBe(false);
  write(TEAM, team({ network: ['*'] }));
  expect(inEffect().network).toEqual([]);
});

describe('project.json', () => {
  const FILE = '.lampson/project.json';
  const settings = { check: 'npm test', network: ['a.test'], env: { A: '1' }, deliver: 'branch' };
  const found = <Found>(lookup: Lookup<Found>) => {
    if ('problem' in lookup) throw new Error(lookup.problem);
    return lookup.found;
  };
  const shop = () => found(teamOrProblem(read(), 'shop'));
  const solo = () => found(soloOrProblem(read(), 'build'));
  beforeEach(() => write(FILE, JSON.stringify(settings)));

  test('it holds alone and for what a team leaves out, and an empty value is not left out', () => {
    write(TEAM, team({ check: '', network: [], env: null }));
    expect(solo()).toMatchObject(settings);
    expect(shop()).toMatchObject({ ...settings, check: '', network: [] });
    expect(read().teams[0]).toMatchObject({ env: {}, deliver: 'main' });
  });

  test('saving a team as it was listed neither hides nor confirms what it inherits', async () => {
    write(TEAM, team());
    await save({ ...read().teams[0], name: 'Shop', setup: 'npm ci' });
    expect(readFileSync(join(project, TEAM), 'utf8')).not.toMatch(/inherits|check|network|env|deliver/);
    expect(confirmedTeam(home, project, shop())).toMatchObject({ ...settings, setup: 'npm ci', network: [] });
  });

  test('a confirmation counts for the values that were seen, in the file that they were in', () => {
    const reach = () => [solo(), shop()].map((each) => confirmedTeam(home, project, each).network);
    const confirm = (id: string, version?: string) => confirmTeam(home, { project, id, version });
    write(TEAM, team());
    confirm('shop');
    expect(reach()).toEqual([[], []]);
    expect(read().warnings).toEqual([expect.stringMatching(/project\.json: network.*team confirm solo/)]);

    const seen = read().project!.version;
    confirm('solo', seen);
    write(FILE, JSON.stringify({ network: ['a.test', '*'] }));
    expect(() => confirm('solo', seen)).toThrow(failing('conflict', 'has changed'));
    expect(reach()).toEqual([['a.test'], ['a.test']]);
    write(TEAM, team({ network: ['a.test'], from_project: ['network'] }));
    expect(reach()).toEqual([['a.test'], []]);
  });

  test('a broken one stops only those that take something from it', () => {
    write(FILE, '{"check": "npm test", "forward": ["5432"]}');
    write(TEAM, team({ check: 'make' }));
    for (const work of [solo, shop]) expect(work).toThrow(/project\.json: forward\[0\]: "5432" is not host:port/);
    write(TEAM, team({ ...settings, setup: '', copy_files: [], services: [], forward: [], squash: false }));
    expect(shop().check).toBe('npm test');
  });

  test('a team without copies cannot inherit delivery to a branch', () => {
    write(TEAM, team({ worktrees: false }));
    expect(shop).toThrow(/shop\.team\.json: deliver: "branch" from \.lampson\/project\.json needs copies/);
  });

  test("a near miss, a team's field and a pasted command draw warnings", () => {
    write(FILE, '{"chek": "npm test", "worktrees": false, "colour": "red", "setup": "npm\u00A0ci"}');
    expect(read().warnings).toEqual([
      expect.stringMatching(/chek: .*"check"/),
      expect.stringMatching(/worktrees: has no effect/),
      expect.stringMatching(/setup: holds a no-break space/),
    ]);
    expect(solo().worktrees).toBe(true);
  });
});

describe('instructions', () => {
  test('they are bounded, and may be a link to another document', () => {
    write('CLAUDE.md', '\uFEFFBe brief.\r\nTest.\r\n');
    symlinkSync('CLAUDE.md', join(project, 'AGENTS.md'));
    write('LAMPSON.md', 'x'.repeat(100_000));
    expect(readInstructions(project)).toEqual([
      { name: 'AGENTS.md', text: 'Be brief.\nTest.' },
      { name: 'LAMPSON.md', text: expect.stringMatching(/^x{32000}\n\[Cut/) },
    ]);
  });

  test.each(['../outside.md', '.env'])('a link to %s is not followed', (target) => {
    write(target, 'secret');
    symlinkSync(target, join(project, 'AGENTS.md'));
    mkdirSync(join(project, 'LAMPSON.md'));
    expect(readInstructions(project)).toEqual([]);
  });
});
