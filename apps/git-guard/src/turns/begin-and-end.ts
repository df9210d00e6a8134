import { relative } from 'node:path';
import { type GuardResponses, objectiveRef, say } from '@lampson/contracts';
import type { Copy } from '../copies/copy.ts';
import { adoptPersonCommits } from '../copies/person-commits.ts';
import { publishOrNotify, publishWithEvents } from '../copies/publish.ts';
import { type CopyStatus, FINGERPRINT_SECONDS, statusOf } from '../copies/status.ts';
import { sync, updateSubmodules } from '../copies/sync.ts';
import { offerFor } from '../extensions/offer.ts';
import { logStamp } from '../folder-history/change-log.ts';
import { looseEditsState } from '../objectives/loose-edits.ts';
import { policyOf } from '../objectives/member-policy.ts';
import type { MemberTurn } from '../objectives/member-turn.ts';
import { copyFiles, runTeamCommand } from '../objectives/team-commands.ts';
import { topFiles } from '../objectives/top-files.ts';
import { unlandedTip } from '../objectives/unlanded.ts';
import { fitOutput } from '../objectives/long-output.ts';
import { listed } from '../results/wording.ts';
import { digest, stampOf } from '../state/disk.ts';
import { surveyOf } from '../state/survey.ts';
import { noteFilesAtStart } from './changed-files.ts';
import { conflictEvents } from './conflicts.ts';
import { projectInstructions } from './instructions.ts';
import { addNotices, takeNotices } from './notices.ts';
import { contentOf } from './progress.ts';

const SETUP_OUTPUT_CHARS = 800;
const OTHERS_AT_WORK =
  'Other objectives change its files at the same time. Change a file with edit or write, which fail rather than lose their changes, and not with bash.';

export async function beginTurn(turn: MemberTurn): Promise<GuardResponses['beginTurn']> {
  const { layout, main, copy, project, repository } = turn;
  repository?.ignored.forget();
  if (repository && !copy) turn.objective.noteMain(await repository.hub.follow(main));
  const others = layout === 'shared' ? othersInPersonCopy(turn) : '';
  if (others) addNotices(turn, [say('guard.copyShared', { others })]);
  const { state, status } = copy ? await prepare(turn, copy) : { state: sharedState(turn, others) };
  await noteFilesAtStart(turn);
  const { offer, instructions } = await offerFor(turn);
  const elsewhere = turn.teamCopies
    .filter((each) => each !== copy)
    .map((each) => [each.owner.agent, relative(turn.root, each.root)] as const)
    .filter(([agent, path]) => path !== `../${agent}`);
  return {
    layout,
    main,
    branch: copy?.branch ?? '',
    folder: turn.root,
    files: await topFiles(turn),
    personCopy: relative(turn.root, project.path) || '.',
    otherCopies: Object.fromEntries(elsewhere),
    state: [state, ...turn.member.processes.brief()].join(' '),
    instructions: [...(await projectInstructions(turn)), ...instructions],
    extensions: offer,
    fingerprint: await fingerprint(turn, status),
    events: takeNotices(turn, `${turn.caller.turn}-begin`),
  };
}

export async function endTurn(turn: MemberTurn): Promise<GuardResponses['endTurn']> {
  const { copy, main } = turn;
  turn.member.stopTurn();
  const call = `${turn.caller.turn}-end`;
  const events = [...(await publishWithEvents(turn.writableCopies, main, call)), ...(await conflictEvents(turn, call))];
  // The person may have had the branch checked out when it was published. They were told then.
  await copy?.repository.show([copy.branch]).catch(() => {});
  // Where the branch stands is worked out now, so that the next turn need not wait for it.
  const [files] = await Promise.all([fingerprint(turn), copy && unlandedTip(copy, main).catch(() => null)]);
  return { fingerprint: files, events: [...events, ...takeNotices(turn, call)] };
}

function othersInPersonCopy({ project, objective }: MemberTurn): string {
  return listed(project.sharingCopy.filter((each) => each !== objective).map(({ number }) => objectiveRef(number)));
}

function sharedState({ layout, isSolo, team }: MemberTurn, others: string): string {
  const folder = layout === 'plain' ? "the project's folder" : "the person's own copy";
  const theirs = others && `, with those of ${others}`;
  const git = layout === 'plain' ? 'It has no git.' : `\`ship\` proposes the changes there as a commit${theirs}.`;
  return `You ${isSolo ? `work in ${folder}` : `share ${folder} with your teammates`}. ${git}${team.parallel > 1 || others ? ` ${OTHERS_AT_WORK}` : ''}`;
}

/** `git status` is slow in a large copy, so its answer is returned for reuse when nothing here has changed the files. */
async function prepare(turn: MemberTurn, copy: Copy): Promise<{ state: string; status?: CopyStatus }> {
  const { main, team } = turn;
  const tip = (): string => copy.repository.hub.tipOf(copy.branch) ?? '';
  const looseEdits = looseEditsState(copy.repository.checkout, main, team.copy_files);
  const isNew = await copy.ensure(main);
  await adoptPersonCommits(copy, main);
  const before = isNew
    ? { commit: tip(), head: copy.branch, changed: [], untracked: [], ignoredFolders: [] }
    : await statusOf(copy);
  await publishOrNotify([copy], main);
  const state = [await sync(copy, main, before), ...(await restoredWork(turn, copy))].join(' ');
  turn.objective.noteMain(await copy.repository.hub.follow(main));
  const equipped = digest(JSON.stringify([team.setup, team.copy_files]));
  const problems = copy.record.value.equipped === equipped ? null : await setUpCopy(turn, copy);
  if (problems?.length === 0) copy.record.update({ equipped });
  const holds = before.commit === tip() && (problems === null || !(team.setup || team.copy_files.length > 0));
  return { state: [state, ...(await looseEdits), ...(problems ?? [])].join(' '), status: holds ? before : undefined };
}

async function restoredWork({ objective, main }: MemberTurn, copy: Copy): Promise<string[]> {
  const { follows } = objective.opening;
  const start = objective.record.value.restart?.starts[copy.branch];
  if (!follows || !start || (await unlandedTip(copy, main)) !== start) return [];
  return [`Your branch has the work that ${objectiveRef(follows)} left unlanded.`];
}

const EXCLUDE = 'info="$(git rev-parse --git-dir)/info" && mkdir -p "$info" && cat >> "$info/exclude"';

/** Gives a new copy its submodules, `copy_files` and `setup`. What fails is told to the member, and tried next turn. */
async function setUpCopy(turn: MemberTurn, copy: Copy): Promise<string[]> {
  const { setup, copy_files } = turn.team;

  await updateSubmodules(copy);
  const problems: string[] = [];
  if (setup || copy_files.length > 0) {
    const before = new Set((await statusOf(copy)).untracked);
    const policy = await policyOf(turn, 'read');
    problems.push(...(await copyFiles(turn, policy)));
    if (setup) {
      await copy.mirror.update(turn.main);
      const runtime = await turn.member.runtimeFor(turn.team, policy);
      const { failure, output: text, isPartial } = await runTeamCommand(turn, runtime.onNetwork(policy), setup);
      if (failure) {
        const shown = await fitOutput(turn, `${turn.caller.turn}-setup`, { text, isPartial }, SETUP_OUTPUT_CHARS);
        problems.push(`The ${turn.words.owner}'s setup, \`${setup}\`, failed in it (${failure}):\n${shown}`);
      }
    }
    // What these leave behind is not the member's work, and must not be committed or hold up the objective's close.
    const left = (await statusOf(copy)).untracked.filter((path) => !before.has(path) && !path.includes('\n'));
    const input = left.map((path) => `\n/${path.replace(/[\\*?[ ]/g, String.raw`\$&`)}\n`).join('');
    if (left.length > 0) await copy.run(EXCLUDE, [], { input });
  }
  return problems;
}

const NOT_WORK = new Set(['.git/', '.lampson/']);
const LIST_FILES = `set -o pipefail
if [ "$1" = shared ]; then git diff-index --name-only -z HEAD --relative; git ls-files -z --others --exclude-standard
else rg --files --hidden --no-require-git --null --glob '!.git'; fi | sort -zu | xargs -0 cksum -- 2>/dev/null | cksum`;

async function fingerprint(turn: MemberTurn, status?: CopyStatus): Promise<string> {
  const { copy, member, project, repository } = turn;
  if (copy) return `${await contentOf(copy, status)}-${member.changesBelow}`;
  // The other objectives' changes would pass for progress, and hide a stall for as long as they go on.
  if (!repository && turn.team.parallel > 1) return logStamp(turn.objective);
  const top = repository?.checkout.paths.top ?? project.path;
  const git =
    repository && `${await repository.hub.follow(turn.main)} ${stampOf(repository.hub.path, ['info/exclude'])}`;
  return turn.objective.sharedFiles.of([surveyOf(top, NOT_WORK), git ?? ''], async () => {
    const policy = { ...(await policyOf(turn, 'read')), env: {} };
    const limits = { seconds: FINGERPRINT_SECONDS, signal: turn.objective.signal };
    return digest((await turn.sandbox.script(policy, LIST_FILES, [turn.layout], limits)).stdout);
  });
}
