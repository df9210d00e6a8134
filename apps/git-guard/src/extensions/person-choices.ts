import {
  type Extension,
  type ExtensionChange,
  type ExtensionList,
  GuardError,
  say,
  type ToolSetting,
  worded,
  wordedLists,
  type Words,
} from '@lampson/contracts';
import type { Project } from '../objectives/project.ts';
import { START_SECONDS } from '../objectives/sessions.ts';
import { listed } from '../results/wording.ts';
import { changeSignIn } from './change-sign-in.ts';
import { type Choice, choicesOf, saveChoice, type Standing, standingsOf, toolsOf } from './choices.ts';
import { type Definition, type Found, idOf, isRemote, labelWords, targetOf } from './definition.ts';
import { findPlugins } from './find-plugins.ts';
import { findLanguageServers, findMcpServers } from './find-servers.ts';
import { listTools } from './list-tools.ts';
import { signInStatus } from './sign-ins.ts';
import { withTrial } from './start-language-server.ts';
import { toolName } from './tool-name.ts';
import { needsAllowing, variablesOf } from './variables.ts';

/** It runs nothing from a file. A preset is started once, to see that it can. */
export async function listExtensions(project: Project): Promise<ExtensionList> {
  const { definitions, errors, warnings } = findAll(project);
  const tried = await Promise.all(definitions.map((definition) => withTrial(project, definition)));
  return {
    extensions: standingsOf(project, tried).map((each) => viewOf(project, each)),
    ...wordedLists({ errors, warnings }),
  };
}

/** Turning an MCP server on starts it once, to learn its tools. A change that is refused changes nothing. */
export async function changeExtension(project: Project, name: string, change: ExtensionChange): Promise<Extension> {
  const definition = await withTrial(project, named(project, name));
  const now = (): Standing => standingsOf(project, [definition])[0] as Standing;
  const before = now();
  const { id, version } = before;
  const trusts = change.enabled || Object.values(change.allowed ?? {}).includes(true);
  if (trusts && before.status === 'unusable') {
    throw new GuardError(
      'conflict',
      say('extensions.unusable', { label: labelWords(definition), problem: before.problem ?? '' }),
    );
  }
  if (change.version !== undefined && change.version !== version) {
    throw new GuardError('conflict', say('extensions.changedMeanwhile', { label: labelWords(definition) }));
  }
  const allowed = allowedAfter(before, change.allowed ?? {});
  const page = await changeSignIn(project, before, change);
  const accessChanged =
    allowed.join() !== before.allowed.join() || change.sign_out || change.callback_url !== undefined;
  const renews = trusts && version !== before.choice.version;
  // Undefined for a preset about which the person has chosen nothing. Such a preset is on.
  const stored = choicesOf(project).value[id];
  const enabled = change.enabled ?? (before.status === 'on' || (before.choice.enabled && !renews));
  try {
    if (renews) saveChoice(project, id, afresh(before.choice, version));
    if (change.allowed) saveChoice(project, id, { allowed });
    if (accessChanged) project.sessions.end(id, 'was stopped, since the person changed its access');
    const runs = change.enabled ?? (accessChanged && before.status === 'on');
    if (runs && definition.kind === 'mcp') await listTools(project, { ...now(), definition }, START_SECONDS);
    saveChoice(project, id, { settings: settingsAfter(now(), change.tools ?? {}), enabled });
  } catch (error) {
    if (renews || change.allowed) choicesOf(project).update({ [id]: stored });
    throw error;
  }
  if (change.enabled === false) project.sessions.end(id, 'was turned off');
  return { ...viewOf(project, now()), ...(page && { sign_in_url: page }) };
}

/** A changed extension loses the person's `auto` and their variables, which were for its earlier version. A restriction stays. */
function afresh({ settings }: Choice, version: string): Choice {
  const kept = Object.entries(settings).filter(([, setting]) => setting !== 'auto');
  return {
    enabled: false,
    version,
    settings: Object.fromEntries(kept),
    allowed: [],
    listed: null,
    listingProblem: null,
  };
}

function allowedAfter({ definition, allowed }: Standing, changes: Record<string, boolean>): string[] {
  const asked = variablesOf(definition);
  for (const [name, allows] of Object.entries(changes)) {
    if (!asked.includes(name)) {
      const known =
        asked.length > 0 ? say('extensions.asksFor', { names: listed(asked) }) : say('extensions.asksForNone');
      throw new GuardError('invalid', say('extensions.noVariable', { label: labelWords(definition), name, known }));
    }
    if (!allows && !needsAllowing(name)) {
      throw new GuardError('invalid', say('extensions.alwaysGets', { label: labelWords(definition), name }));
    }
  }
  return asked.filter((name) => needsAllowing(name) && (changes[name] ?? allowed.includes(name)));
}

function settingsAfter(standing: Standing, changes: Record<string, ToolSetting | null>): Choice['settings'] {
  const { definition, choice } = standing;
  const names = toolsOf(standing).map(({ name }) => name);
  const settings = new Map(Object.entries(choice.settings));
  for (const [given, setting] of Object.entries(changes)) {
    const name = names.find((each) => each === given || toolName(definition, each) === given);
    if (name === undefined) {
      const unlisted =
        definition.kind === 'mcp' && !choice.listed ? say('extensions.turnOnFirst') : say('extensions.noTools');
      const known =
        names.length > 0
          ? say('extensions.tools', { names: listed(names) })
          : (standing.problem ?? choice.listingProblem ?? unlisted);
      throw new GuardError('invalid', say('extensions.noTool', { label: labelWords(definition), given, known }));
    }
    if (setting) settings.set(name, setting);
    else settings.delete(name);
  }
  return Object.fromEntries(settings);
}

/** By its id, or by its name where only one kind has it. */
function named(project: Project, name: string): Definition {
  const { definitions, errors } = findAll(project);
  const wanted = name.trim().toLowerCase();
  const [match, ...others] = definitions.filter((each) => [idOf(each), each.name.toLowerCase()].includes(wanted));
  if (!match) {
    const known =
      definitions.length > 0 ? say('extensions.known', { names: listed(definitions.map((each) => each.name)) }) : '';
    const message = [say('extensions.notFound', { name }), known, ...errors];
    throw new GuardError('not-found', message);
  }
  if (others.length === 0) return match;
  const ids = [match, ...others]
    .map(idOf)
    .reduce<Words>((first, second) => (first ? say('extensions.either', { first, second }) : second), '');
  throw new GuardError('conflict', say('extensions.ambiguous', { name, ids }));
}

function findAll(project: Project): Found<Definition> {
  project.requireFolder();
  const all: Found<Definition>[] = [findPlugins(project), findMcpServers(project), findLanguageServers(project)];
  return {
    definitions: all.flatMap(({ definitions }) => definitions),
    errors: all.flatMap(({ errors }) => errors),
    warnings: all.flatMap(({ warnings }) => warnings),
  };
}

function viewOf(project: Project, standing: Standing): Extension {
  const { definition, id, version, status, problem } = standing;
  const { kind, name, description, file } = definition;
  const variables = variablesOf(definition);
  const remote = isRemote(definition) ? definition : null;
  return {
    id,
    kind,
    name,
    description,
    file,
    target: targetOf(definition),
    variables,
    allowed: Object.fromEntries(variables.filter(needsAllowing).map((each) => [each, standing.allowed.includes(each)])),
    sign_in: remote && signInStatus(project, remote),
    callback_port: remote?.remote.callbackPort,
    version,
    status,
    ...(problem === null ? { problem } : worded({ problem })),
    tools: toolsOf(standing).map(({ name, description, readonly, setting }) => ({
      name,
      description,
      readonly,
      setting,
    })),
  };
}
