/** Lets a limited number of calls through at once, in the order they came. */
class Gate {
  limit = Infinity;
  #inside = 0;
  readonly #waiting = new Set<() => void>();

  /** False when `signal` ended the wait. After true, the caller must `leave`. */
  enter(signal: AbortSignal): Promise<boolean> {
    if (signal.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const admit = (): void => {
        signal.removeEventListener('abort', giveUp);
        resolve(true);
      };
      const giveUp = (): void => {
        this.#waiting.delete(admit);
        resolve(false);
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.#waiting.add(admit);
      this.#admitNext();
    });
  }

  leave(): void {
    this.#inside -= 1;
    this.#admitNext();
  }

  #admitNext(): void {
    for (const admit of this.#waiting) {
      if (this.#inside >= this.limit) return;
      this.#waiting.delete(admit);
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
