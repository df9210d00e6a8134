import { setTimeout as sleep } from 'node:timers/promises';
import type { Diagnostic } from 'vscode-languageserver-protocol';

/** Servers publish what is quick to find first, and the rest a moment later. */
const QUIET_MS = 300;
const POLL_MS = 25;

/** The diagnostics that a server has published for the open document, as it is now. */
export class Published {
  private latest: { diagnostics: Diagnostic[]; at: number } | null = null;

  add(diagnostics: Diagnostic[]): void {
    this.latest = { diagnostics, at: Date.now() };
  }

  clear(): void {
    this.latest = null;
  }

  async settled(waitMs: number): Promise<Diagnostic[] | null> {
    const deadline = Date.now() + waitMs;
    while (Date.now() < Math.min(deadline, (this.latest?.at ?? Infinity) + QUIET_MS)) await sleep(POLL_MS);
    return this.latest?.diagnostics ?? null;
  }
}
