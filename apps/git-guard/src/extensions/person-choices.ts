import {
  type Extension,
  type ExtensionChange,
  type ExtensionList,
  GuardError,
  type ToolSetting,
} from '@lampson/contracts';
import type { Project } from '../objectives/project.ts';
import { START_SECONDS } from '../objectives/sessions.ts';
import { listed } from '../results/wording.ts';
import { type Choice, choicesOf, saveChoice, type Standing, standingsOf, toolsOf } from './choices.ts';
import { type Definition, type Found, idOf, labelOf, targetOf } from './definition.ts';
import { findPlugins } from './find-plugins.ts';
import { findLanguageServers, findMcpServers } from './find-servers.ts';
import { listTools } from './list-tools.ts';
import { variablesOf } from './secrets.ts';
import { toolName } from './tool-name.ts';

/** It only reads files, and runs nothing. */
export function listExtensions(project: Project): ExtensionList {
  const { definitions, errors, warnings } = findAll(project);
  return { extensions: standingsOf(project, definitions).map(viewOf), errors, warnings };
}

/** Turning an MCP server on starts it once, to learn its tools. A change that is refused changes nothing. */
export async function changeExtension(project: Project, name: string, change: ExtensionChange): Promise<Extension> {
  const definition = named(project, name);
  const now = (): Standing => standingsOf(project, [definition])[0] as Standing;
  const before = now();
  const { id, version } = before;
  if (change.enabled && before.status === 'unusable') {
    throw new GuardError('conflict', `The ${labelOf(definition)} cannot be turned on. ${before.problem}`);
  }
  // Undefined for a preset about which the person has chosen nothing. Such a preset is on.
  const stored = choicesOf(project).value[id];
  try {
    if (change.enabled) {
      if (version !== before.choice.version) saveChoice(project, id, afresh(before.choice, version));
      if (definition.kind === 'mcp') await listTools(project, definition, START_SECONDS);
    }
    const settings = settingsAfter(now(), change.tools ?? {});
    const enabled = change.enabled ?? (before.choice.enabled || before.status === 'on');
    saveChoice(project, id, { settings, enabled });
  } catch (error) {
    if (change.enabled && version !== before.choice.version) choicesOf(project).update({ [id]: stored });
    throw error;
  }
  if (change.enabled === false) project.sessions.end(id);
  return viewOf(now());
}

/** A changed tool loses the person's `auto`, which was for its earlier version. A restriction stays. */
function afresh({ settings }: Choice, version: string): Choice {
  const kept = Object.entries(settings).filter(([, setting]) => setting !== 'auto');
  return { enabled: false, version, settings: Object.fromEntries(kept), listed: null, listingProblem: null };
}

function settingsAfter(standing: Standing, changes: Record<string, ToolSetting | null>): Choice['settings'] {
  const { definition, choice } = standing;
  const names = toolsOf(standing).map(({ name }) => name);
  const settings = new Map(Object.entries(choice.settings));
  for (const [given, setting] of Object.entries(changes)) {
    const name = names.find((each) => each === given || toolName(definition, each) === given);
    if (name === undefined) {
      const unlisted = definition.kind === 'mcp' && !choice.listed ? 'MemberTurn it on first.' : 'It has none.';
      const known = names.length > 0 ? `It has: ${listed(names)}.` : (choice.listingProblem ?? unlisted);
      throw new GuardError('invalid', `The ${labelOf(definition)} has no tool "${given}". ${known}`);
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
    const known = definitions.length > 0 ? `There are: ${listed(definitions.map((each) => each.name))}.` : '';
    const message = [`There is no plugin, MCP server or language server "${name}".`, known, ...errors];
    throw new GuardError('not-found', message.filter(Boolean).join(' '));
  }
  if (others.length === 0) return match;
  const ids = [match, ...others].map(idOf).join(' or ');
  throw new GuardError('conflict', `Several extensions are named "${name}". Say ${ids}.`);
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

function viewOf(standing: Standing): Extension {
  const { definition, id, status, problem } = standing;
  const { kind, name, description, file } = definition;
  return {
    id,
    kind,
    name,
    description,
    file,
    target: targetOf(definition),
    variables: variablesOf(definition),
    status,
    problem,
    tools: toolsOf(standing).map(({ name, description, readonly, setting }) => ({
      name,
      description,
      readonly,
      setting,
    })),
  };
}
