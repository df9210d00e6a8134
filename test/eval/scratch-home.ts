import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

/** Settings that would tie the scratch Lampson to the person's own data and servers, or cap it by the day. */
const NOT_CARRIED =
  'LAMPSON_(?:HOME|HOST|PORT|URL|PUBLIC_URL|WEB_TOKEN|DATABASE_URL|REDIS_URL|GUARD_\\w+|WEBHOOK_\\w+|DAILY_TOKENS)';
const MODEL_FIELDS = ['provider', 'model', 'keys', 'models', 'tz'];

export function personHome(environment: NodeJS.ProcessEnv): string {
  const userHome = environment.HOME ?? homedir();
  return resolve((environment.LAMPSON_HOME || '~/lampson').replace(/^~(?=\/|$)/, () => userHome));
}

/** Lampson also reads files as Windows editors save them. */
function readText(path: string): string {
  const bytes = readFileSync(path);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** The other lines stay as typed, so that Lampson itself reports a slip in them. */
function carriedEnvFile(path: string): string {
  return readText(path).replaceAll(new RegExp(`^[^\\S\\n]*(?:export\\s+)?${NOT_CARRIED}\\b.*`, 'gm'), '');
}

function carriedConfig(path: string): string {
  // Each pattern takes strings first, so that it leaves alone what is inside them.
  const json = readText(path)
    .replaceAll(/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g, '$1')
    .replaceAll(/("(?:\\.|[^"\\])*")|,(?=\s*[}\]])/g, '$1');
  try {
    const config: unknown = JSON.parse(json.trim() || '{}');
    if (typeof config !== 'object' || !config || Array.isArray(config)) throw new Error('It is not an object.');
    return JSON.stringify(Object.fromEntries(Object.entries(config).filter(([key]) => MODEL_FIELDS.includes(key))));
  } catch {
    // The parser's message quotes the file, which holds keys.
    throw new Error(`${path} is not a valid JSON object. \`lampson doctor\` says where.`);
  }
}

/**
 * Makes a home under `scratch` with the person's model settings and nothing else of theirs: no skills, agents, memory
 * or git settings. Returns the environment of a Lampson that lives there.
 */
export function makeScratchHome(scratch: string, environment: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const [own, userHome] = [personHome(environment), join(scratch, 'user')];
  const home = join(userHome, 'lampson');
  mkdirSync(join(home, '.lampson'), { recursive: true, mode: 0o700 });
  for (const [file, carry] of [
    ['.env', carriedEnvFile],
    ['.lampson/config.json', carriedConfig],
  ] as const) {
    if (existsSync(join(own, file))) writeFileSync(join(home, file), carry(join(own, file)), { mode: 0o600 });
  }

  const dropped = new RegExp(`^(?:${NOT_CARRIED}|npm_\\w+|GIT_\\w+|XDG_CONFIG_HOME)$`);
  // Members' sandboxes mount the folders on the PATH, and npm adds this checkout's to it.
  const path = (environment.PATH ?? '').split(delimiter).filter((folder) => !folder.endsWith('/node_modules/.bin'));
  return {
    ...Object.fromEntries(Object.entries(environment).filter(([name]) => !dropped.test(name))),
    PATH: path.join(delimiter),
    HOME: userHome,
    LAMPSON_HOME: home,
    // An installed Lampson keeps its programs there.
    XDG_DATA_HOME: environment.XDG_DATA_HOME ?? join(environment.HOME ?? homedir(), '.local/share'),
  };
}
