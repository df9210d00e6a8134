import { Cell } from './cell.ts';

/** What covers the page. Any page may open one. */
export type Panel = { kind: 'inbox'; item?: number } | { kind: 'settings' } | { kind: 'new-team' };

export const panel = new Cell<Panel | null>(null);

export function closePanel(): void {
  panel.set(null);
}

/** A notification's link opens its inbox item, and does no more than that. */
export function linkedPanel(location: string): Panel | null {
  const [, item] = /^\/inbox\/(\d+)/.exec(location) ?? [];
  return item ? { kind: 'inbox', item: Number(item) } : null;
}
