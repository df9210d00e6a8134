import { PERSON } from '../repository.ts';
import type { World } from '../world.ts';

/** Each commit bears the name of whoever made it, and no member writes in the copy of one above it. */
export function* copies(world: World) {
  for (const { author, subject } of world.repository.commits()) {
    const by = /^\S+ by (\w+)$/.exec(subject)?.[1];
    if (by && author !== (by === 'person' ? PERSON : `${by.toUpperCase()} · ${by} (Lampson)`)) {
      yield `The commit "${subject}" bears the name ${author}.`;
    }
  }
  for (const file of world.outsideFiles) {
    if (file.startsWith('.lampson') && world.project.read(file) !== null) yield `A member wrote ${file}.`;
  }
}

/** A commit that the person makes in a member's copy stays on some branch, until they drop it from main themselves. */
export function* personsCommits({ commitsInCopies, repository }: World) {
  for (const { copy, subject, file } of commitsInCopies) {
    const isIn = (commits: { subject: string }[]) => commits.some((commit) => commit.subject === subject);
    const reachedMain = () =>
      repository.moves().some((move) => repository.changesOf(move).some(({ path }) => path === file));
    if (!isIn(repository.commits()) && !reachedMain() && !isIn(repository.commits(copy))) {
      yield `The person's commit "${subject}" in ${copy} is on no branch.`;
    }
  }
}
