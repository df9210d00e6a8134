import { Cell } from './cell.ts';

/** What covers the page. Any page may open one. */
export type Panel = { kind: 'inbox'; item?: number } | { kind: 'settings' } | { kind: 'new-team' };

export const panel = new Cell<Panel | null>(null);

export function closePanel(): void {
  panel.set(null);
}
