/** At most `maxChars`, from both ends: a command states its purpose first and its verdict last. */
export function bothEnds(text: string, maxChars: number, rest = ''): string {
  if (text.length <= maxChars) return text;
  const gap = (count: number): string => `\n[… ${count} characters left out${rest && `; ${rest}`} …]\n`;
  const room = maxChars - gap(text.length).length;
  if (room <= 0) return text.slice(0, maxChars).toWellFormed();
  const head = Math.floor(room * 0.4);
  return (text.slice(0, head) + gap(text.length - room) + text.slice(head - room)).toWellFormed();
}
