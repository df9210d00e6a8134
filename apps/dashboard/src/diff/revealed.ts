/** These are invisible, or reorder what follows, so code with them does not read as it runs. */
const DECEPTIVE = /[\u200b\u202a-\u202e\u2066-\u2069\r]/g;

export function revealed(text: string): string {
  return text.replace(DECEPTIVE, (sign) => `‹U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}›`);
}
