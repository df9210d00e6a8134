/** Lets a limited number of calls through at once. Projects take turns, and each one's calls keep their order. */
class Gate {
  limit = Infinity;
  #inside = 0;
  /** The project that has waited longest comes first. */
  readonly #lines = new Map<string, Set<() => void>>();

  /** False when `signal` ended the wait. After true, the caller must `leave`. */
  enter(project: string, signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return Promise.resolve(false);
    const line = this.#lines.get(project) ?? new Set();
    this.#lines.set(project, line);
    return new Promise((resolve) => {
      const admit = (): void => {
        signal.removeEventListener('abort', giveUp);
        resolve(true);
      };
      const giveUp = (): void => {
        line.delete(admit);
        resolve(false);
      };
      signal.addEventListener('abort', giveUp, { once: true });
      line.add(admit);
      this.#admitNext();
    });
  }

  leave(): void {
    this.#inside -= 1;
    this.#admitNext();
  }

  #admitNext(): void {
    for (const [project, line] of this.#lines) {
      if (this.#inside >= this.limit) return;
      const [admit] = line;
      this.#lines.delete(project);
      if (!admit) continue;
      line.delete(admit);
      if (line.size > 0) this.#lines.set(project, line);
      this.#inside += 1;
      admit();
    }
  }
}

const gates = new Map<string, Gate>();

/** This process's gate for a model. The newest limit holds, since settings are read anew for each turn. */
export function gateOf(modelName: string, limit: number): Gate {
  const gate = gates.get(modelName) ?? new Gate();
  gates.set(modelName, gate);
  gate.limit = limit;
  return gate;
}
