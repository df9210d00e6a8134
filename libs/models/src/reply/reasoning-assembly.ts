import type { Delta } from './chunk.ts';

type Detail = Record<string, unknown>;

/** Collects a reply's reasoning under the field names that it came in, which are the ones it must go back in. */
export class ReasoningAssembly {
  readonly #texts: { reasoning_content?: string; reasoning?: string } = {};
  readonly #details: Detail[] = [];

  add(delta: Delta): void {
    // Some hosts send the same text in both fields.
    const field = delta.reasoning_content ? 'reasoning_content' : 'reasoning';
    if (delta[field]) this.#texts[field] = (this.#texts[field] ?? '') + delta[field];
    for (const piece of delta.reasoning_details ?? []) this.#addDetail(piece);
  }

  /** The details hold the text as well, with its signature. */
  finish(): Record<string, unknown> {
    const { reasoning_content } = this.#texts;
    if (this.#details.length === 0) return this.#texts;
    return { ...(reasoning_content && { reasoning_content }), reasoning_details: this.#details };
  }

  /** OpenRouter streams a block in pieces and then its signature, which is valid only for the joined text. */
  #addDetail(piece: Detail): void {
    const last = this.#details.at(-1);
    if (!last || last.signature || 'data' in piece || last.type !== piece.type || last.index !== piece.index) {
      this.#details.push({ ...piece });
      return;
    }
    for (const [key, value] of Object.entries(piece)) {
      const before = last[key];
      const grows = (key === 'text' || key === 'summary') && typeof before === 'string' && typeof value === 'string';
      last[key] = grows ? before + value : (value ?? before);
    }
  }
}

/** MiniMax, and local servers without a reasoning parser, open the content with the thought. The cap may cut it. */
export function splitInlineThought(content: string): { thought: string; text: string } {
  const thought = /^\s*<think>.*?(<\/think>\s*|$)/s.exec(content)?.[0] ?? '';
  return { thought, text: content.slice(thought.length) };
}
