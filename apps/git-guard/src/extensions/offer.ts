import {
  type ExtensionOffer,
  type GuardEvent,
  say,
  type ToolArguments,
  type ToolSpec,
  worded,
  type Workplace,
} from '@lampson/contracts';
import { bothEnds, type ToolStanding } from '@lampson/rules';
import type { MemberTurn } from '../objectives/member-turn.ts';
import type { Project } from '../objectives/project.ts';
import { linesThatFit, namesWithin } from '../results/wording.ts';
import { choicesOf, type Standing, standingsOf, toolsOf } from './choices.ts';
import { idOf, labelWords, type McpServer, type Plugin, type ToolDefinition } from './definition.ts';
import { findPlugins } from './find-plugins.ts';
import { findMcpServers } from './find-servers.ts';
import { listTools } from './list-tools.ts';
import { toolName } from './tool-name.ts';

/** About 1,300 tokens of schemas and 300 of names, in every request. */
const SCHEMA_CHARS = 5_600;
const INDEX_CHARS = 1_000;
const INSTRUCTION_CHARS = 8_000;
const MOST_FOUND = 8;
/** A server that gave no tools when it was turned on is asked again, once in an objective, while the turn waits. */
const SECOND_TRY_SECONDS = 10;

export interface OfferedTool extends ToolStanding {
  /** As the model sees it. */
  spec: ToolSpec;
  own: ToolDefinition;
  extension: Standing<Plugin | McpServer>;
}

export function enabledExtensions(project: Project): Standing<Plugin | McpServer>[] {
  return chosenExtensions(project).filter(({ status }) => status === 'on');
}

/** A notice of each extension that the person turned on, and whose tools the members nevertheless lack. */
export function unavailableExtensions(project: Project): GuardEvent[] {
  return chosenExtensions(project)
    .filter(({ status }) => status !== 'on')
    .map(({ definition, problem }) => {
      const label = labelWords(definition);
      const text = problem ? say('extensions.unusableNow', { label, problem }) : say('extensions.offNow', { label });
      return { kind: 'notice', ...worded({ text }) };
    });
}

/** With none turned on, this costs one look at the disk. */
function chosenExtensions(project: Project): Standing<Plugin | McpServer>[] {
  const choices = choicesOf(project).value;
  if (!Object.values(choices).some(({ enabled }) => enabled)) return [];
  const defined = [...findPlugins(project).definitions, ...findMcpServers(project).definitions];
  const chosen = defined.filter((definition) => choices[idOf(definition)]?.enabled);
  return standingsOf(project, chosen);
}

export function toolsIn(extensions: Standing<Plugin | McpServer>[]): OfferedTool[] {
  const taken = new Set<string>();
  return extensions.flatMap((extension) =>
    toolsOf(extension).map(({ setting, ...own }) => {
      const plain = toolName(extension.definition, own.name);
      const name = taken.has(plain) ? toolName(extension.definition, own.name, true) : plain;
      taken.add(name);
      const { $schema: _dialect, ...parameters } = own.parameters;
      const spec = { name, description: own.description, parameters };
      return { spec, own, extension, setting, readonly: own.readonly };
    }),
  );
}

/** The smallest extensions are offered whole while they fit. The others' tools are only named. */
export async function offerFor(
  turn: MemberTurn,
): Promise<Pick<Workplace, 'instructions'> & { offer?: ExtensionOffer }> {
  const extensions = await withListings(turn);
  if (extensions.length === 0) return { instructions: [] };
  const groups = [...Map.groupBy(allowed(toolsIn(extensions)), ({ extension }) => extension.id).values()]
    .map((tools) => tools.map(({ spec }) => spec))
    .map((specs) => ({ specs, json: JSON.stringify(specs) }))
    .toSorted((a, b) => a.json.length - b.json.length);
  const fitting = linesThatFit(
    groups.map(({ json }) => json),
    SCHEMA_CHARS,
  ).length;
  return {
    offer: {
      tools: groups.slice(0, fitting).flatMap(({ specs }) => specs),
      onDemand: indexOf(groups.slice(fitting).map(({ specs }) => specs.map(({ name }) => name))),
    },
    instructions: extensions.flatMap(({ definition }) =>
      definition.kind === 'plugin' && definition.instructions
        ? [{ name: `Plugin ${definition.name}`, text: bothEnds(definition.instructions, INSTRUCTION_CHARS) }]
        : [],
    ),
  };
}

/** The schemas of the best matches. They come as a result, so the turn's list of tools never changes. */
export function findTools({ project }: MemberTurn, { query }: ToolArguments<'find_tools'>, maxChars: number): string {
  const words: string[] = query.toLowerCase().match(/[\p{L}\p{N}_-]+/gu) ?? [];
  const specs = allowed(toolsIn(enabledExtensions(project))).map(({ spec }) => spec);
  const exact = specs.filter(({ name }) => words.includes(name.toLowerCase()));
  const scoreOf = ({ name, description }: ToolSpec): number =>
    2 * words.filter((word) => name.toLowerCase().includes(word)).length +
    words.filter((word) => description.toLowerCase().includes(word)).length;
  const ranked = specs
    .map((spec) => ({ spec, score: scoreOf(spec) }))
    .filter(({ score }) => score > 0 || words.length === 0)
    .toSorted((a, b) => b.score - a.score)
    .map(({ spec }) => spec);
  const found = exact.length > 0 ? exact : ranked;
  if (found.length === 0) return 'No tool matches. Try other words, or an empty query.';
  const schemas = found.slice(0, MOST_FOUND).map((spec) => JSON.stringify(spec));
  const shown = schemas.slice(0, linesThatFit(schemas, maxChars / 2).length || 1);
  const rest = found.slice(shown.length).map(({ name }) => name);
  return [...shown, ...(rest.length > 0 ? [`Also: ${namesWithin(rest, maxChars / 4)}`] : [])].join('\n');
}

function allowed(tools: OfferedTool[]): OfferedTool[] {
  return tools.filter(({ setting }) => setting !== 'deny');
}

async function withListings({ project, objective }: MemberTurn): Promise<Standing<Plugin | McpServer>[]> {
  const extensions = enabledExtensions(project);
  const listings = extensions.flatMap(({ definition, ...standing }) => {
    if (definition.kind !== 'mcp' || standing.choice.listed !== null) return [];
    const list = (): Promise<void> =>
      listTools(project, { ...standing, definition }, SECOND_TRY_SECONDS, objective.signal);
    return [objective.listings.of(standing.version, list)];
  });
  await Promise.all(listings);
  return listings.length > 0 ? enabledExtensions(project) : extensions;
}

/** Each extension gets an equal share, so that one with hundreds of tools hides no other. */
function indexOf(groups: string[][]): string {
  const parts = groups.map((names) => namesWithin(names, INDEX_CHARS / groups.length));
  return groups.length > 0 ? namesWithin(parts, 1.5 * INDEX_CHARS) : '';
}
