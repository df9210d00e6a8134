import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const READY = /Lampson is running at (\S+)\n/;
const START_MS = 180_000;
const REQUEST_MS = 120_000;
const STOP_MS = 60_000;

export type Api = <Body>(method: 'GET' | 'POST' | 'PUT', path: string, body?: unknown) => Promise<Body>;

export interface Lampson {
  api: Api;
  stop(): Promise<void>;
}

export class ApiError extends Error {
  status = 0;
}

export interface Launch {
  launcher: string;
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Gets all that Lampson prints, without its token. */
  logFile: string;
  signal: AbortSignal;
}

/** The launcher first builds or installs what is missing, for which it needs the person's own environment. */
export function versionOf(launcher: string): string {
  return execFileSync(launcher, ['--version'], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();
}

/** Starts `lampson up` on a free port. */
export async function startLampson({ launcher, folder, env, logFile, signal }: Launch): Promise<Lampson> {
  const token = randomUUID();
  // In a process group of its own, so that after Ctrl-C it is still there to cancel the run.
  const child = spawn(launcher, ['up', '--port', '0'], {
    cwd: folder,
    env: { ...env, LAMPSON_WEB_TOKEN: token },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let [printed, over] = ['', false];
  const hear = (text: string): void => {
    const safe = text.replaceAll(token, '…');
    appendFileSync(logFile, safe);
    printed = (printed + safe).slice(-4_000);
  };
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
  child.on('error', (error) => hear(error.message));
  const ended = new Promise((resolve) => child.once('close', () => resolve((over = true))));

  async function stop(): Promise<void> {
    child.kill('SIGTERM');
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_MS);
    await ended;
    clearTimeout(force);
  }

  for (const deadline = Date.now() + START_MS; !READY.test(printed); await sleep(50)) {
    if (!over && !signal.aborted && Date.now() < deadline) continue;
    await stop();
    signal.throwIfAborted();
    throw new Error(`Lampson did not start:\n${printed.trim()}`);
  }
  const url = READY.exec(printed)?.[1];

  async function api<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const response = await fetch(`${url}${path}`, {
      method,
      // Lampson may close a kept connection while a check runs, just as the next request takes it up.
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', connection: 'close' },
      signal: AbortSignal.timeout(REQUEST_MS),
      ...(body !== undefined && { body: JSON.stringify(body) }),
    }).catch((error: Error) => {
      throw new Error(`Lampson did not answer ${method} ${path} (${error.message}). Its output is in ${logFile}.`);
    });
    if (response.ok) return (await response.json()) as Body;
    const error = new ApiError(`Lampson answered ${method} ${path} with ${response.status}: ${await response.text()}`);
    throw Object.assign(error, { status: response.status });
  }
  return { api, stop };
}
