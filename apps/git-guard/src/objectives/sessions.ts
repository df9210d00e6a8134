import { Lifeline } from '../sandbox/lifeline.ts';
import type { Objective } from './objective.ts';

/** A language server holds hundreds of megabytes, and a team may have hundreds of members. */
const IDLE_MS = 15 * 60_000;

/** Enough for `npx` to fetch a server first. */
export const START_SECONDS = 60;

interface SessionOwner {
  objective: Objective;
  agent: string;
}

interface Kept {
  extension: string;
  version: string;
  lifeline: Lifeline;
  session: Promise<unknown>;
  idle: NodeJS.Timeout;
}

export interface Opening<Session> {
  id: string;
  version: string;
  /** For one call. */
  seconds: number;
  startSeconds?: number;
  open: (lifeline: Lifeline) => Promise<Session>;
}

/** The MCP and language servers that a project's members have running: one each, from first use to the objective's end. */
export class Sessions {
  private readonly kept = new Map<string, Kept>();

  /** A server that failed is started anew. */
  async use<Session, Result>(
    owner: SessionOwner,
    opening: Opening<Session>,
    call: (session: Session) => Promise<Result>,
  ): Promise<Result> {
    const key = `${owner.objective.number} ${owner.agent} ${opening.id}`;
    if (this.kept.get(key)?.version !== opening.version) this.kept.get(key)?.lifeline.cut();
    const { lifeline, session, idle } = this.kept.get(key) ?? this.open(key, owner, opening);
    idle.refresh();
    const open = (await session) as Session;
    return lifeline.within(opening.seconds, () => call(open));
  }

  end(extension: string): void {
    for (const kept of this.kept.values()) if (kept.extension === extension) kept.lifeline.cut('was turned off');
  }

  private open(
    key: string,
    { objective }: SessionOwner,
    { id, version, startSeconds = START_SECONDS, open }: Opening<unknown>,
  ): Kept {
    objective.signal.throwIfAborted();
    const lifeline = new Lifeline(objective.signal);
    const idle = setTimeout(() => lifeline.cut(), IDLE_MS).unref();
    lifeline.signal.addEventListener('abort', () => {
      clearTimeout(idle);
      this.kept.delete(key);
    });
    const session = lifeline.within(startSeconds, () => open(lifeline));
    session.catch(() => lifeline.cut());
    const kept = { extension: id, version, lifeline, session, idle };
    this.kept.set(key, kept);
    return kept;
  }
}
