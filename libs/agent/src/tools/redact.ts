/** A shorter value, such as the "ollama" that stands in for a key, would blank out ordinary words. */
const SHORTEST_SECRET = 12;

export function redact(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .toSorted((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text);
}
