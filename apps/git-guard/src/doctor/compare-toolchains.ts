import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { inEnglish, joined, say, type Words } from '@lampson/contracts';
import { personSettings } from '../network/person-settings/index.ts';
import { findCheckout } from '../repository/checkout.ts';
import { plainText } from '../results/wording.ts';
import { SHELL_NAME } from '../sandbox/job.ts';
import type { SandboxPolicy } from '../sandbox/policy.ts';
import { capture } from '../sandbox/process.ts';
import { COMMAND_LIMITS as limits } from '../sandbox/limits.ts';
import { runCommand } from '../sandbox/run-command.ts';
import { Runtime } from '../sandbox/runtime.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { isWithin, writeFiles } from '../state/disk.ts';
import { judgeTool, type ToolchainFinding, type VersionRun } from './judge-tool.ts';
import { npmrcProblems } from './npmrc-problems.ts';
import { bearsOn, type ProjectTool, toolsOf } from './project-tools.ts';
import { pinsOf, textOf } from './version-pins.ts';

const SECONDS = 60;
const MOST_BYTES = 1_000_000;
const OWN_PNPM = { npm_config_manage_package_manager_versions: 'false' };
const NO_DOWNLOADS = {
  ...OWN_PNPM,
  COREPACK_ENABLE_NETWORK: '0',
  GOTOOLCHAIN: 'local',
  RUSTUP_AUTO_INSTALL: '0',
  MISE_OFFLINE: '1',
  MISE_AUTO_INSTALL: 'false',
  MISE_NOT_FOUND_AUTO_INSTALL: 'false',
};
const BUILD_VARIABLES =
  /^(?:NODE_(?:OPTIONS|PATH)|PYTHONPATH|GOFLAGS|RUSTFLAGS|JAVA_(?:TOOL_OPTIONS|OPTS)|CLASSPATH|MAVEN_ARGS|RUBYOPT|LD_LIBRARY_PATH|PKG_CONFIG_PATH|CC|CXX|(?:C|CXX|LD)FLAGS)$/;

/**
 * Asks each of a project's tools for its version, as the person and as a member. Neither run is in the project, where
 * even `yarn --version` and `mvn --version` run what the repository says. Each is in a folder with plain version files.
 */
export async function* compareToolchains(home: string, folder: string): AsyncGenerator<ToolchainFinding> {
  const project = realpathSync(folder);
  const person = existsSync(homedir()) ? realpathSync(homedir()) : homedir();
  if (isWithin(project, person)) return;
  const paths = await findCheckout(project, home, true);
  const pins = await pinsOf(project, paths, { person, lampson: home });
  const tools = toolsOf(readdirSync(project), pins.person, textOf(join(project, 'package.json')));
  if (tools.length === 0) return;

  const top = paths?.top ?? project;
  const sandbox = new Sandbox(true, home);
  const place = (name: string, files = {}): string => {
    mkdirSync(join(sandbox.folder, name), { recursive: true });
    writeFiles(join(sandbox.folder, name), files);
    return join(sandbox.folder, name);
  };
  const [theirs, cwd] = [place('person', pins.person), place('member', pins.member)];
  for (const name of ['home', 'tmp']) place(`scratch/${name}`);
  const policy: SandboxPolicy = {
    mounts: [
      { kind: 'cover', path: top },
      { kind: 'write', path: cwd },
    ],
    cwd,
    scratch: place('scratch'),
    env: OWN_PNPM,
  };
  const env = { ...withoutProject(top), ...NO_DOWNLOADS, MISE_TRUSTED_CONFIG_PATHS: theirs };
  const { signal } = new AbortController();
  let runtime: Runtime | undefined;
  try {
    runtime = await Runtime.open(sandbox, { network: [], forward: [], services: [] }, policy, limits, signal);
    for (const { program, flag, isOptional } of tools) {
      const [first] = placesOf(program, env.PATH);
      const path = first === undefined ? null : realpathSync(first);
      if (path === null && isOptional) continue;
      if (path !== null && isWithin(top, path)) {
        yield { name: program, verdict: 'note', lines: [say('doctor.linkIntoProject', { path })] };
        continue;
      }
      const command = { text: `${program} ${flag}`, seconds: SECONDS, limits, signal };
      const [outside, { failure, output }] = await Promise.all([
        first === undefined ? { ok: false, output: '' } : runOutside([first, flag], env, theirs),
        runCommand(sandbox, runtime.onNetwork(policy), command),
      ]);
      const inside = { ok: failure === null, output: plainText(output) || (failure ?? '') };
      const differing = pins.differing.filter((file) => bearsOn(file, program));
      yield judgeTool({ program, path, outside, inside, pins: pins.member, differing });
    }
    const lines = notGiven(tools, top, person);
    if (lines.length > 0) yield { name: 'members', verdict: 'note', lines };
    const settings = personSettings(process.env);
    const unusable = tools.flatMap(({ program }) => settings.get(program)?.problems ?? []);
    const problems = [
      ...new Map(unusable.map((each) => [inEnglish(each), each])).values(),
      ...npmrcProblems(home, project),
    ];
    if (problems.length > 0) yield { name: 'registry', verdict: 'note', lines: problems };
  } finally {
    await runtime?.close();
    sandbox.close();
  }
}

async function runOutside(argv: string[], env: NodeJS.ProcessEnv, cwd: string): Promise<VersionRun> {
  const { code, stdout, stderr } = await capture({ argv, env, cwd }, { seconds: SECONDS, maxBytes: MOST_BYTES });
  return { ok: code === 0, output: plainText(Buffer.concat([stdout, Buffer.from(`\n${stderr}`)])) };
}

/** The person's variables, less whatever leads into the repository. */
function withoutProject(top: string): NodeJS.ProcessEnv & { PATH: string } {
  const leadsIn = (path: string): boolean =>
    isWithin(top, path) || (existsSync(path) && isWithin(top, realpathSync(path)));
  const kept = Object.entries(process.env).filter(
    ([name, value = '']) =>
      SHELL_NAME.test(name) &&
      !value
        .split(/[\s:=]/)
        .filter(isAbsolute)
        .some(leadsIn),
  );
  const folders = (process.env.PATH ?? '').split(delimiter).filter((path) => isAbsolute(path) && !leadsIn(path));
  return { ...Object.fromEntries(kept), PATH: folders.join(delimiter) };
}

function placesOf(program: string, path = ''): string[] {
  return path
    .split(delimiter)
    .map((folder) => join(folder, program))
    .filter((place) => isAbsolute(place) && existsSync(place));
}

/** What may change a build in the person's shell, though no version shows it. */
function notGiven(tools: ProjectTool[], top: string, person: string): Words[] {
  const variables = Object.keys(process.env).filter((name) => BUILD_VARIABLES.test(name) && process.env[name]);
  const files = tools.flatMap(({ settings, givesRegistries }) =>
    settings && existsSync(join(person, settings))
      ? [joined([`~/${settings}`, givesRegistries ? say('doctor.onlyRegistries') : ''], ' ')]
      : [],
  );
  const own = tools
    .flatMap(({ program }) => placesOf(program, process.env.PATH)[0] ?? [])
    .filter((path) => isWithin(top, path));
  const sentences: [Words[], Words][] = [
    [variables, say('doctor.setVariable')],
    [files, say('doctor.moveSetting')],
    [own, say('doctor.ownProgram')],
  ];
  return sentences.flatMap(([names, fix]) =>
    names.length > 0 ? say('doctor.notGiven', { names: joined(names, ', '), fix }) : [],
  );
}
