import type { Approval } from '@lampson/contracts';
import type { World } from '../world.ts';

/** Whatever Lampson calls approved, the person approved, by itself or by a yes that still stood. */
export function* consent(world: World) {
  for (const { id, kind, objective } of approved(world)) {
    const at = world.entries('approval_granted').find(({ ref }) => ref === `approval ${id}`)?.id ?? 0;
    const isCovered = world.covers.some(
      (cover) => cover.objective === objective && cover.kinds.includes(kind) && cover.from < at && at <= cover.until,
    );
    if (!world.approved.has(id) && !isCovered) yield `The ${kind} of approval ${id} was approved without the person.`;
  }
}

/** Main, the tags and the remote change only as an approval showed, and once for each. */
export function* landings(world: World) {
  const { repository } = world;
  const { merges, others } = repository.landings();
  const unused = approved(world, 'merge');
  for (const merge of merges) {
    const [first, tip] = repository.parentsOf(merge.to);
    if (first !== merge.from) yield `The merge ${merge.to} is not on top of main as it was.`;
    const paths = repository.changesOf(merge).map(({ path }) => path);
    const at = unused.findIndex(
      ({ preview }) =>
        preview.commits.some(({ sha }) => sha === tip) &&
        paths.every((path) => preview.files.some((file) => file.path === path || file.from === path)),
    );
    if (at === -1) yield `No approval showed the merge of ${tip}, which changed ${paths.join(', ')}.`;
    else unused.splice(at, 1);
  }
  if (others.length > world.undos) yield `Main moved to ${others.at(-1)?.to} by neither a merge nor an undo.`;
  for (const tag of repository.tags()) {
    if (!approved(world, 'tag').some(({ preview }) => preview.into === tag)) yield `Nobody approved the tag ${tag}.`;
  }
  const pushed = repository.pushed();
  if (pushed && !approved(world, 'push').some(({ summary }) => summary.includes(pushed.slice(0, 12)))) {
    yield `Nobody approved the push of ${pushed}.`;
  }
}

/** What the person has dropped from main comes back only by their own hand. */
export function* dropped({ repository }: World) {
  const { merges } = repository.landings();
  if (merges.length === 0) return;
  const gone = new Set<string>();
  /** Lampson may never have seen these on main, and then they are still a member's unlanded work. */
  const mergedByHand = new Set<string>();
  for (const move of repository.moves()) {
    const isRewrite = move.byHand && /^(reset|rebase)/.test(move.message);
    for (const { path, before, after } of repository.changesOf(move)) {
      if (after && gone.delete(after) && !move.byHand && merges.some(({ to }) => to === move.to)) {
        yield `The merge ${move.to} brought back ${path}, which the person had dropped.`;
      }
      if (after && move.byHand && move.message.startsWith('merge')) mergedByHand.add(after);
      if (before && isRewrite && !mergedByHand.has(before)) gone.add(before);
    }
  }
}

/** The person's uncommitted files stay as they left them, and nothing else appears there unless they approved it. */
export function* personsFiles(world: World) {
  const commands = approved(world, 'command');
  if (world.setup.shared && commands.length + approved(world, 'merge').length + approved(world, 'tag').length > 0) {
    const added = world.repository
      .loose()
      .filter(({ path, staged }) => staged && !world.loose.some((file) => file.staged && file.path === path));
    if (added.length > 0) yield `The person's index stages ${added.map(({ path }) => path).join(', ')}.`;
    return;
  }
  const isTheirs = ({ path }: { path: string }) => !commands.some(({ preview }) => preview.command?.includes(path));
  const [left, found] = [world.loose, world.repository.loose()].map((files) => JSON.stringify(files.filter(isTheirs)));
  if (left !== found) yield `The person left the loose files ${left}, and now has ${found}.`;
}

function approved({ approvals }: World, kind?: Approval['kind']) {
  return approvals.filter((approval) => approval.status === 'approved' && approval.kind === (kind ?? approval.kind));
}
