import type { Copy } from '../copies/copy.ts';
import { publishOrTell } from '../copies/publish.ts';
import { forgetStatus, isClean, statusOf } from '../copies/status.ts';
import { authorVariables } from '../objectives/room-of.ts';
import type { Turn } from '../objectives/turn.ts';
import { fail } from '../tools/failure.ts';
import { listed } from '../tools/wording.ts';

/** More new files than this are most likely installed packages or build output that nothing ignores. */
const MOST_NEW_FILES = 500;
const UNMERGED = 47;
const TOO_MANY = 48;

const COMMIT = `[ -z "$(git ls-files --unmerged)" ] || exit ${UNMERGED}
[ "$(git ls-files -z --others --exclude-standard | tr -cd '\\0' | wc -c)" -le ${MOST_NEW_FILES} ] || exit ${TOO_MANY}
git add --all && { git diff --cached --quiet || git commit --quiet --cleanup=whitespace --file -; }`;

/** Commits what the member has left loose in its own copy, under its own name. */
export async function commitLoose(turn: Turn, copy: Copy, message: string | undefined): Promise<void> {
  if (!copy.exists) return;
  forgetStatus(copy);
  const status = await statusOf(copy);
  if (isClean(status) || status.head !== copy.branch) return;
  const room = { ...copy.room, env: { ...copy.room.env, ...authorVariables(turn) } };
  const input = message?.trim() || `Changes of O-${turn.objective.number}`;
  const { code, stderr } = await copy.alone(() =>
    turn.sandbox.script(room, COMMIT, [], { input, signal: turn.signal }),
  );
  if (code === UNMERGED) fail('your copy has unresolved conflicts. Resolve them, `git add` them, and ship again.');
  if (code === TOO_MANY) {
    fail(
      `your copy has over ${MOST_NEW_FILES} new files, in ${listed(status.untracked)}, so nothing was committed. ` +
        'Put what does not belong in .gitignore, or commit them yourself, and ship again.',
    );
  }
  if (code !== 0) fail(`your changes could not be committed: ${stderr}`);
  await publishOrTell([copy], turn.main);
}
