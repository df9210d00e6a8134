export const REDACTED = '[redacted]';
/** A shorter value turns up in ordinary text by chance. */
const SHORTEST_SECRET = 6;

/** Secrets that overlap or touch become one mark, so that no piece of either is left. */
export function redact(text: string, secrets: readonly string[]): string {
  const spans = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => spansOf(secret, text))
    .toSorted((a, b) => a.start - b.start);
  let shown = '';
  let covered = 0;
  for (const { start, end } of spans) {
    if (start > covered || covered === 0) shown += text.slice(covered, start) + REDACTED;
    covered = Math.max(covered, end);
  }
  return shown + text.slice(covered);
}

/** For a check's result, wherever it is kept. */
export function redactOutput<Run extends { output: string }>(run: Run, secrets: readonly string[]): Run {
  return { ...run, output: redact(run.output, secrets) };
}

/** A short word, such as the "ollama" that is typed where a local server wants no key. Hiding it would spoil files. */
export function isStandIn(value: string): boolean {
  return /^[a-z_-]{0,11}$/i.test(value);
}

function spansOf(secret: string, text: string): { start: number; end: number }[] {
  const spans = [];
  for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + 1)) {
    spans.push({ start, end: start + secret.length });
  }
  return spans;
}
