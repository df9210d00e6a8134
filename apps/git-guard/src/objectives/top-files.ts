import { readdirSync } from 'node:fs';
import { namesWithin } from '../results/wording.ts';
import type { MemberTurn } from './member-turn.ts';

/** A project this small is listed whole, which saves its members a look into each folder. */
const MOST_IN_FULL = 30;
const MOST_CHARS = 800;

/** The names in the member's folder, as far as they are committed where there is git. "" when there are none. */
export async function topFiles(turn: MemberTurn): Promise<string> {
  const names = await namesOf(turn);
  const shown = names
    .filter((name) => !/^\.(?:git|lampson)(?:\/|$)/.test(name))
    .map((name) => (/[\p{Cc},]/u.test(name) ? JSON.stringify(name) : name));
  return namesWithin(shown, MOST_CHARS);
}

async function namesOf({ repository, copy, main, project }: MemberTurn): Promise<string[]> {
  if (!repository) {
    const entries = readdirSync(project.path, { withFileTypes: true });
    return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).toSorted();
  }
  const { hub, history, checkout } = repository;
  const tip = (copy && hub.tipOf(copy.branch)) ?? (await hub.follow(main));
  return history.namesIn(`${tip}:${checkout.prefix}`, MOST_IN_FULL);
}
