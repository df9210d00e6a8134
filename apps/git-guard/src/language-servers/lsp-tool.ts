import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GuardError, type ToolArguments } from '@lampson/contracts';
import type { DocumentSymbol, Hover, Location, Position } from 'vscode-languageserver-protocol';
import { type Standing, standingsOf } from '../extensions/choices.ts';
import { policyIn } from '../extensions/confine.ts';
import { labelOf, type LanguageServer } from '../extensions/definition.ts';
import { findLanguageServers } from '../extensions/find-servers.ts';
import type { Document, LspSession } from '../extensions/lsp-session.ts';
import { LSP_START_SECONDS, startLanguageServer } from '../extensions/start-language-server.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { fail, ToolFailure } from '../results/failure.ts';
import { linesThatFit } from '../results/wording.ts';
import { failureOf, type Watchdog } from '../sandbox/watchdog.ts';
import { REQUIRE_FILE } from '../tools/files.ts';
import { failScript, runOnPath, type ToolCall } from '../tools/tool-call.ts';
import { diagnosticLines, hoverLines, isError, locationLines, symbolLines } from './answers.ts';
import { scanFiles } from './scan-files.ts';

type Request = ToolArguments<'lsp'>;
type Server = Standing<LanguageServer>;

const FILE_BYTES = 2_000_000;
const READ = `${REQUIRE_FILE}; head -c ${FILE_BYTES + 1} < "$1"`;
/** How long a server that only publishes its diagnostics is waited for: when asked, and after an edit. */
const ASKED_WAIT_MS = 15_000;
const EDIT_WAIT_MS = 3_000;
const EDIT_SECONDS = 30;
const EDIT_CHARS = 1_500;
const NOTE_CHARS = 100;

export async function useLsp(call: ToolCall, request: Request): Promise<string> {
  const { turn, maxChars } = call;
  const candidates = serversFor(turn, request.path);
  const server = candidates.findLast(({ status }) => status === 'on');
  if (!server) {
    const why = candidates[0] ? `the ${labelOf(candidates[0].definition)} is off` : 'no language server is set up';
    return fail(`for ${request.path}, ${why}. Use grep, and the project's own checks.`);
  }
  const document = await documentOf(call, server, request.path);
  try {
    const lines = await withServer(call, server, server.definition.seconds, (session) =>
      answer(turn, session, document, request),
    );
    turn.member.failedServers.delete(server.version);
    return within(lines, maxChars - NOTE_CHARS) || (request.op === 'diagnostics' ? 'No problems.' : 'Nothing found.');
  } catch (error) {
    if (error instanceof GuardError || error instanceof ToolFailure) throw error;
    return fail(`the ${labelOf(server.definition)} ${failureOf(error)}\nUse grep, and the project's own checks.`);
  }
}

/**
 * The result of a write or an edit, with the errors that the file has now. The change stands whatever the server does,
 * and one that has failed holds up no later edit.
 */
export async function withErrors(call: ToolCall, path: string, result: string): Promise<string> {
  const { turn } = call;
  const { failedServers } = turn.member;
  const server = serversFor(turn, path).findLast(({ status }) => status === 'on');
  if (!server || failedServers.has(server.version)) return result;
  try {
    const document = await documentOf(call, server, path);
    const seconds = Math.min(server.definition.seconds, EDIT_SECONDS);
    const found = await withServer(call, server, seconds, (session) => session.diagnostics(document, EDIT_WAIT_MS));
    const errors = diagnosticLines(path, found?.filter(isError) ?? []);
    return errors.length > 0 ? `${result}\nThe file now has errors:\n${within(errors, EDIT_CHARS)}` : result;
  } catch (error) {
    if (error instanceof GuardError) throw error;
    if (error instanceof ToolFailure) return result;
    failedServers.add(server.version);
    const [cause] = failureOf(error).split(/:?\n/);
    return `${result}\nIt was not checked: the ${labelOf(server.definition)} ${cause}`;
  }
}

async function answer(turn: MemberTurn, session: LspSession, document: Document, request: Request): Promise<string[]> {
  const { op, path } = request;
  switch (op) {
    case 'diagnostics': {
      const found = await session.diagnostics(document, ASKED_WAIT_MS);
      return found ? diagnosticLines(path, found) : ['The language server has reported nothing on this file yet.'];
    }
    case 'symbols':
      return symbolLines((await session.ask<DocumentSymbol[]>('documentSymbol', document)) ?? []);
    case 'hover': {
      const hover = await session.ask<Hover>(op, document, { position: positionIn(document, request) });
      return hover ? hoverLines(hover) : [];
    }
    case 'definition':
    case 'references':
    case 'implementation': {
      const params = { position: positionIn(document, request), context: { includeDeclaration: true } };
      return locationLines(turn.root, (await session.ask<Location[]>(op, document, params)) ?? []);
    }
  }
}

/** Without `character`, the first thing on the line. */
function positionIn({ text }: Document, { op, path, line, character }: Request): Position {
  const lines = text.split('\n');
  const content = line ? lines[line - 1] : undefined;
  if (!line || content === undefined) {
    fail(`lsp ${op} needs a \`line\` of ${path}, from 1 to ${lines.length}, and the symbol's \`character\`.`);
  }
  return { line: line - 1, character: character ? character - 1 : Math.max(content.search(/\S/), 0) };
}

function serversFor({ project, root }: MemberTurn, path: string): Server[] {
  const fitting = findLanguageServers(project, root).definitions.filter((server) => languageOf(server, path));
  return fitting.length > 0 ? standingsOf(project, fitting) : [];
}

function languageOf({ languages }: LanguageServer, path: string): string | undefined {
  const name = path.toLowerCase();
  return Object.entries(languages).find(([ending]) => name.endsWith(ending.toLowerCase().replace(/^\*?\.?/, '.')))?.[1];
}

async function documentOf(call: ToolCall, { definition }: Server, path: string): Promise<Document> {
  const ran = await runOnPath(call, READ, [path]);
  if (ran.code !== 0) failScript(call, ran);
  if (ran.stdout.length > FILE_BYTES) fail(`${path} is over ${FILE_BYTES} bytes, too large for lsp. Use grep.`);
  return {
    uri: pathToFileURL(resolve(call.turn.root, path)).href,
    languageId: languageOf(definition, path) ?? '',
    text: new TextDecoder().decode(ran.stdout),
  };
}

/** Servers do not notice new packages, so one is started anew for those. */
async function withServer<Result>(
  call: ToolCall,
  { definition, id, version }: Server,
  seconds: number,
  use: (session: LspSession) => Promise<Result>,
): Promise<Result> {
  const { turn } = call;
  const { files, packages } = await scanFiles(call);
  async function open(watchdog: Watchdog): Promise<LspSession> {
    const starting = { policy: await policyIn(turn, definition), workspace: { root: turn.root, files }, watchdog };
    return (await startLanguageServer(turn.project, definition, starting)).session;
  }
  const opening = { id, version: version + packages, seconds, startSeconds: LSP_START_SECONDS, open };
  return turn.project.sessions.use(turn, opening, async (session) => {
    await session.catchUp(files);
    return use(session);
  });
}

function within(lines: string[], chars: number): string {
  const shown = lines.slice(0, linesThatFit(lines, chars).length || 1);
  return [...shown, ...(shown.length < lines.length ? [`[${lines.length - shown.length} more]`] : [])].join('\n');
}
