import type { Entry } from '@lampson/contracts';
import { isAbove } from '../steps.ts';
import type { World } from '../world.ts';

interface ModelTask {
  status: string;
  owner: string;
  owners: Set<string>;
  /** Each dependency, with who set it. */
  depends: Map<number, string>;
}

/** Replays the ledger's moves on a board of its own, judges each one, and compares the result with Lampson's board. */
export function* board(world: World) {
  const tasks = new Map<number, ModelTask>();
  for (const entry of world.entries('task_added', 'task_claimed', 'task_updated')) yield* replay(tasks, entry);
  for (const { id, status, owner, depends } of world.objectives.flatMap((objective) => objective.tasks)) {
    const task = tasks.get(id);
    const shown = JSON.stringify([status, owner, depends]);
    const recorded = JSON.stringify(task && [task.status, task.owner, [...task.depends.keys()]]);
    if (shown !== recorded) yield `#${id} is ${shown}, and by the ledger it is ${recorded}.`;
  }
}

function* replay(tasks: Map<number, ModelTask>, { kind, actor, ref, text }: Entry) {
  const id = Number(ref.slice(1));
  const task = tasks.get(id) ?? { status: 'todo', owner: '', owners: new Set(), depends: new Map<number, string>() };
  tasks.set(id, task);
  const status = /→ (\w+)/.exec(text)?.[1];
  const owner = /owner (\w+)/.exec(text)?.[1]?.replace('nobody', '');
  const listed = /depends on ([^;]+)/.exec(text)?.[1];
  const depends = listed ? (listed.match(/\d+/g) ?? []).map(Number) : [...task.depends.keys()];

  if (kind === 'task_claimed' && ![actor, ''].includes(task.owner)) yield `${actor} claimed ${ref} from ${task.owner}.`;
  for (const [dependency, setter] of task.depends) {
    if (depends.includes(dependency) || [setter, 'person'].includes(actor) || isAbove(actor, setter)) continue;
    const who = task.owners.has(actor) && task.owner !== actor ? `${actor}, its former owner,` : actor;
    yield `${who} removed the dependency of ${ref} on #${dependency}, which ${setter} set.`;
  }
  const unfinished = depends.find((dependency) => tasks.get(dependency)?.status !== 'done');
  if (unfinished && status && ['doing', 'review', 'done'].includes(status)) {
    yield `${ref} became ${status} before #${unfinished} was done.`;
  }
  task.status = status ?? task.status;
  task.owner = owner ?? task.owner;
  task.owners.add(task.owner);
  task.depends = new Map(depends.map((dependency) => [dependency, task.depends.get(dependency) ?? actor]));
}
