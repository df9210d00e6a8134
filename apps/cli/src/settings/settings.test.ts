import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { announceServer, claimHome, dropSecrets, findServer, loadSettings, personToken } from './index.ts';

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'lampson-settings-'));
  mkdirSync(join(home, '.lampson'));
});
afterEach(() => rmSync(home, { recursive: true }));

const load = (env: NodeJS.ProcessEnv = {}) => loadSettings({ LAMPSON_HOME: home, ...env });
const saveEnv = (content: string | Buffer) => writeFileSync(join(home, '.env'), content);
const saveConfig = (content: string) => writeFileSync(join(home, '.lampson', 'config.json'), content);

describe('reading', () => {
  test('nothing set gives the defaults', () => {
    expect(load()).toMatchObject({ home, host: '127.0.0.1', port: 8080 });
    expect(load().turn()).toMatchObject({
      dailyTokens: 0,
      models: { maxTokens: undefined, timeoutSeconds: 180, keys: {} },
    });
    expect(load({ LAMPSON_HOME: '~/no such lampson home' }).home).toBe(join(homedir(), 'no such lampson home'));
  });

  test('the environment comes before .env, and .env before config.json; a blank is not a value', () => {
    saveConfig('{"provider": "", "model": "c", "tz": "Asia/Tokyo", "daily_tokens": 3, "keys": {"GLM-coding": "c"}}');
    saveEnv('LAMPSON_MODEL=b\nLAMPSON_DAILY_TOKENS=2\nLAMPSON_API_KEY_GLM_CODING=b\n');

    expect(load({ LAMPSON_MODEL: 'a', LAMPSON_DAILY_TOKENS: ' ' }).turn()).toMatchObject({
      models: { provider: undefined, model: 'a', keys: { 'glm-coding': 'b' } },
      dailyTokens: 2,
      timeZone: 'Asia/Tokyo',
    });
  });

  test('the webhook comes from config.json or a variable, and its address is never shown in an error', () => {
    saveConfig('{"webhook_url": " https://ntfy.sh/shop ", "webhook_secret": ""}');

    expect(load().webhook()).toEqual({ url: 'https://ntfy.sh/shop' });
    expect(load({ LAMPSON_WEBHOOK_SECRET: 'sí' }).webhook()).toEqual({ url: 'https://ntfy.sh/shop', secret: 'sí' });
    expect(load({ LAMPSON_WEBHOOK_URL: 'ntfy.sh/private' }).webhook).toThrow(/is not valid: it must be an address/);
  });

  test("one provider's key, address and model never pass to another", () => {
    saveEnv(
      'LAMPSON_PROVIDER=openai\nLAMPSON_MODEL=gpt\nLAMPSON_API_KEY=for-openai\nLAMPSON_BASE_URL=http://gateway/v1',
    );
    const { provider, model, baseUrl, apiKey, keys } = load({ LAMPSON_PROVIDER: 'Groq' }).turn().models;

    expect({ provider, model, baseUrl, apiKey, keys }).toEqual({ provider: 'groq', keys: { openai: 'for-openai' } });
  });

  test('a .env reads the same however it was saved', async () => {
    const style = fc.record({
      bom: fc.constantFrom('', '\uFEFF'),
      end: fc.constantFrom('\n', '\r\n', '\r'),
      lead: fc.constantFrom('', 'export ', '  '),
      equals: fc.constantFrom('=', ' = '),
      quote: fc.constantFrom('', '"', "'"),
      tail: fc.constantFrom('', ' ', ' # why'),
      encoding: fc.constantFrom('utf8', 'utf16le'),
    });
    await fc.assert(
      fc.property(style, ({ bom, end, lead, equals, quote, tail, encoding }) => {
        const line = (name: string, value: string) => `${lead}${name}${equals}${quote}${value}${quote}${tail}`;
        const lines = [line('LAMPSON_PORT', '9000'), '', '# año', line('LAMPSON_WEB_TOKEN', 'a=b')];
        saveEnv(Buffer.from((encoding === 'utf8' ? bom : '\uFEFF') + lines.join(end), encoding));
        expect(load()).toMatchObject({ port: 9000, webToken: 'a=b' });
      }),
      { seed: 1 },
    );
  });

  test('each turn sees the files as they are then, also when they have become broken', () => {
    const settings = load();
    saveEnv('LAMPSON_API_KEY=corrected');
    expect(settings.turn().models.apiKey).toBe('corrected');
    saveConfig('{"provider": ');
    expect(settings.turn).toThrow(/config\.json: line 1/);
  });

  test("each unknown key of a model's entry draws one warning, and so does the Coding Plan", () => {
    saveConfig('{"provider": "glm-coding", "models": {"a": {"efort": "low", "temperature": 1, "effort": "High"}}}');
    expect(load().turn().models.overrides.a?.effort).toBe('high');
    expect(load().warnings()).toEqual([
      expect.stringMatching(/models\.a\.efort.*did you mean "effort"/),
      expect.stringMatching(/models\.a\.temperature.*under "body"/),
      expect.stringContaining('ban your account'),
    ]);
  });

  test.each([
    [{ effort: 'hard' }, /effort: must be one of none, minimal/],
    [{ fallback: 'small' }, /fallback: must be <provider>\/<model>/],
    [{ headers: { 'x gate': 'hunter2' } }, /must be the name of a header/],
    [{ headers: { gate: 'hunter2\nhost: b' } }, /headers\.gate: must be one line/],
    [{ headers: 'gate: hunter2' }, /headers: must be an object/],
    [{ body: { note: 'x'.repeat(20_000) } }, /body: must be at most 20000/],
  ])("a model's entry with a bad value is refused, and no header is quoted: %#", (entry, problem) => {
    saveConfig(JSON.stringify({ models: { a: entry } }));
    expect(load().turn).toThrow(problem);
    expect(load().turn).not.toThrow('hunter2');
  });

  test('a misspelt key of config.json draws a warning', () => {
    saveConfig('{"dailyTokens": 5}');
    expect(load().warnings()).toEqual([expect.stringContaining('daily_tokens')]);
  });
});

describe('bad values', () => {
  test.each([
    ['LAMPSON_PORT', '80a', 'a whole number from 0 to 65535'],
    ['LAMPSON_PORT', '65536', 'a whole number from 0 to 65535'],
    ['LAMPSON_HOST', 'localhost:80', 'with no port'],
    ['LAMPSON_URL', 'localhost:8080', 'http://127.0.0.1:8080'],
    ['LAMPSON_DAILY_TOKENS', '1.000', 'digits alone'],
    ['LAMPSON_TIMEOUT', '3m', 'seconds'],
    ['LAMPSON_TZ', 'Madrid', 'Europe/Madrid'],
  ])('%s=%s is named with its place and its fix', (name, value, fix) => {
    saveEnv(`${name}=${value}`);
    expect(() => load().turn()).toThrow(`${name} in ${join(home, '.env')} is "${value}"`);
    expect(() => load().turn()).toThrow(fix);
  });

  test.each(['LAMPSON_DATABASE_URL', 'LAMPSON_API_KEY_GROQ', 'LAMPSON_WEB_TOKEN'])('%s is not shown', (name) => {
    expect(() => load({ [name]: '“hunter2”' }).turn()).toThrow(new RegExp(`^(?!.*hunter2)${name} in the environment`));
  });

  test.each([
    'LAMPSON_PORT: 9000\nA=1',
    'set LAMPSON_PORT=9000',
    '$env:LAMPSON_PORT=9000',
    'lampson_port=9000',
    '\u00A0LAMPSON_PORT=9000',
  ])('the line %j is not passed over', (content) => {
    saveEnv(content);
    expect(load).toThrow('Write it as LAMPSON_PORT=value');
  });

  test.each([
    ['hunter#2', 'Put the value in quotes'],
    ['“hunter2”', 'curly quotes'],
    ['"hunter2', 'never closed'],
    ['${HUNTER2}', 'not expanded'],
  ])('the value %s is not taken for another, nor shown', (value, fix) => {
    saveEnv(`LAMPSON_TRACKER=${value}\n`);
    expect(load).toThrow(RegExp(`^(?!.*hunter)LAMPSON_TRACKER in .*${fix}`, 'i'));
  });

  test('quotes keep a # and a $', () => {
    saveEnv(`LAMPSON_WEB_TOKEN='$A#b'`);
    expect(load().webToken).toBe('$A#b');
  });

  test('config.json names the field', () => {
    saveConfig('{"models": {"m": {"context_window": "32k"}}}');
    expect(load().turn).toThrow(/config\.json: models\.m\.context_window: must be a number/);
  });
});

describe('secrets', () => {
  test("a turn is told Lampson's own, to keep them out of tool results", () => {
    saveConfig('{"webhook_secret": "saved"}');
    const { secrets } = load({
      LAMPSON_METRICS_TOKEN: 'metrics',
      LAMPSON_WEBHOOK_SECRET: 'signing',
      LAMPSON_REDIS_URL: 'redis://:queue@redis',
    }).turn();
    expect(secrets).toEqual(['metrics', 'signing', 'queue', 'saved']);
  });

  test('loaded settings keep what the environment has dropped', () => {
    const env = { LAMPSON_HOME: home, LAMPSON_API_KEY: 'k', LAMPSON_GUARD_TOKEN: 't', LAMPSON_REDIS_URL: 'redis://r' };
    const settings = loadSettings(env);
    dropSecrets(env);

    expect(env).toEqual({ LAMPSON_HOME: home });
    expect(settings.turn().models.apiKey).toBe('k');
  });

  test("the person's token is generated once, for their eyes only, unless they chose one", () => {
    const token = personToken(load());

    expect(token).toMatch(/^[0-9a-f]{64}$/);
    expect(personToken(load())).toBe(token);
    expect(readFileSync(join(home, '.lampson', 'token'), 'utf8').trim()).toBe(token);
    expect(statSync(join(home, '.lampson', 'token')).mode & 0o777).toBe(0o600);
    expect(personToken(load({ LAMPSON_WEB_TOKEN: 'mine' }))).toBe('mine');
  });
});

describe('the running server', () => {
  const server = { url: 'http://127.0.0.1:9001', token: 'ours' };

  test('is found while it is announced', () => {
    const withdraw = announceServer(home, server);
    expect(findServer(load())).toEqual(server);
    withdraw();
    expect(findServer(load())).toBeNull();
  });

  test("LAMPSON_URL wins, and another server is never sent this home's token", () => {
    announceServer(home, server);

    expect(findServer(load({ LAMPSON_URL: 'https://other.test/', LAMPSON_WEB_TOKEN: 'theirs' }))).toEqual({
      url: 'https://other.test',
      token: 'theirs',
    });
    expect(findServer(load({ LAMPSON_URL: 'http://localhost:9001' }))?.token).toBe('ours');
    expect(() => findServer(load({ LAMPSON_URL: 'https://other.test' }))).toThrow('Set LAMPSON_WEB_TOKEN');
  });

  test('a notice whose pid has passed to another process counts for nothing', () => {
    mkdirSync(join(home, '.lampson', 'running'));
    const stale = { pid: process.pid, birth: 'an earlier boot' };
    writeFileSync(join(home, '.lampson', 'running', 'server.json'), JSON.stringify({ ...stale, server }));
    writeFileSync(join(home, '.lampson', 'running', 'owner.json'), JSON.stringify(stale));

    expect(findServer(load())).toBeNull();
    claimHome(home);
    expect(() => claimHome(home)).toThrow('already running');
  });
});
