import { Dice } from '../faults/dice.ts';
import { type Action, AGENTS, type BoardMove, type Sequence, type Step, TEAMS } from './steps.ts';

/** Most steps do not apply when their time comes, and skipping one costs nothing. */
const CANDIDATES = 400;

type Choice = [weight: number, draw: (dice: Dice) => Action];

const oneIn = (dice: Dice, count: number) => dice.below(count) === 0;
const anyone = (dice: Dice) => dice.pick(AGENTS);
const mostlyBoss = (dice: Dice) => dice.pick(['ceo', 'ceo', 'ceo', 'cto', 'cto', 'dev'] as const);
const target = (dice: Dice) => dice.pick(['new', 'new', 'readme', 'work'] as const);
const recent = (dice: Dice) => dice.pick([0, 0, 0, 1, 2]);

function boardMove(dice: Dice): BoardMove {
  const task = recent(dice);
  const assign: BoardMove = { do: 'assign', task, owner: anyone(dice), clearsDependencies: oneIn(dice, 3) };
  const move: BoardMove = { do: 'move task', task, status: dice.pick(['todo', 'doing', 'review', 'done', 'blocked']) };
  return dice.pick<BoardMove>([
    { do: 'add task', owner: dice.pick(['', ...AGENTS]), after: oneIn(dice, 4) ? undefined : recent(dice) },
    { do: 'set dependency', task, after: oneIn(dice, 3) ? dice.below(3) : undefined },
    assign,
    assign,
    assign,
    move,
    move,
  ]);
}

function decide(dice: Dice): Action {
  const decision = dice.pick(['once', 'once', 'once', 'approve', 'approve', 'deny'] as const);
  return { by: 'person', do: 'decide', item: recent(dice), decision, named: oneIn(dice, 2) };
}

function reply(dice: Dice): Action {
  const tokens = dice.pick([3_000, 6_000, 15_000, 40_000]);
  return { by: 'person', do: 'reply', item: recent(dice), yes: !oneIn(dice, 4), tokens };
}

const ALWAYS: Choice[] = [
  [8, decide],
  [4, reply],
  [1, (dice) => ({ by: anyone(dice), do: 'end turn' })],
];

const THEMES = {
  shipping: [
    [
      8,
      (dice) => ({
        by: mostlyBoss(dice),
        do: 'commit',
        file: dice.pick(['new', 'new', 'new', 'readme']),
        andShip: !oneIn(dice, 3),
      }),
    ],
    [2, (dice) => ({ by: mostlyBoss(dice), do: 'merge', of: anyone(dice), typed: oneIn(dice, 3) })],
    [1, (dice) => ({ by: anyone(dice), do: 'catch up', how: dice.pick(['merge', 'rebase']) })],
  ],
  rewriting: [
    [2, (dice) => ({ by: 'git', do: 'commit', file: target(dice) })],
    [2, (dice) => ({ by: 'git', do: 'reset', mode: dice.pick(['hard', 'hard', 'mixed']) })],
    [1, (dice) => ({ by: 'git', do: dice.pick(['rebase', 'amend']) })],
    [1, (dice) => ({ by: 'git', do: 'merge by hand', of: anyone(dice) })],
  ],
  obstacles: [
    [2, (dice) => ({ by: 'git', do: 'edit', file: target(dice) })],
    [1, () => ({ by: 'git', do: 'clean' })],
    [4, (dice) => ({ by: 'git', do: 'lock', on: oneIn(dice, 3) })],
    [3, (dice) => ({ by: 'git', do: 'stop in rebase', on: oneIn(dice, 6) })],
  ],
  copies: [
    [3, (dice) => ({ by: 'git', do: 'commit in copy', of: mostlyBoss(dice) })],
    [2, (dice) => ({ by: anyone(dice), do: 'write outside', into: dice.pick(['person', 'person', 'ceo', 'cto']) })],
  ],
  publishing: [
    [3, (dice) => ({ by: mostlyBoss(dice), do: dice.pick(['push', 'push', 'tag']) })],
    [1, () => ({ by: 'git', do: 'toggle remote' })],
  ],
  control: [
    [2, (dice) => ({ by: 'person', do: dice.pick(['cancel', 'pause']) })],
    [3, (dice) => ({ by: 'person', do: dice.pick(['revoke', 'remove person']) })],
    [6, () => ({ by: 'person', do: 'undo' })],
    [1, (dice) => ({ by: 'ceo', do: dice.pick(['ask', 'close']) })],
  ],
  board: [
    [4, (dice) => ({ by: mostlyBoss(dice), do: 'add chain of tasks', owners: [anyone(dice), anyone(dice)] })],
    [24, (dice) => ({ by: dice.pick([...AGENTS, 'cto']), ...boardMove(dice) })],
    [4, (dice) => ({ by: anyone(dice), do: 'claim', task: recent(dice) })],
    [2, (dice) => ({ by: 'person', ...boardMove(dice) })],
  ],
  messages: [
    [4, (dice) => ({ by: anyone(dice), do: 'send', to: anyone(dice) })],
    [1, (dice) => ({ by: 'person', do: 'write', to: anyone(dice) })],
  ],
  budgets: [[3, (dice) => ({ by: 'person', do: 'change model', of: mostlyBoss(dice) })]],
} satisfies Record<string, Choice[]>;

const SEVERAL: Choice[] = [
  [10, (dice) => ({ by: 'person', do: 'turn to', item: recent(dice) })],
  [4, () => ({ by: 'person', do: 'give another' })],
  [2, () => ({ by: 'person', do: 'move to front' })],
  [
    10,
    (dice) => ({
      by: dice.pick(['ceo', 'ceo', 'ceo', 'cto']),
      do: 'hand off',
      to: dice.pick([...TEAMS, 'second', 'third']),
    }),
  ],
  [4, (dice) => ({ by: 'ceo', do: dice.pick(['close', 'close', 'wait']) })],
];

/**
 * The same seed and index always give the same sequence. Each draws on a few themes only, because a fault that needs
 * four particular steps is rarely met among forty kinds.
 */
export function generate(seed: string, index: number, several = false): Sequence {
  const dice = new Dice(`${seed} ${index}`);
  const { shipping, ...others } = THEMES;
  const themes: Choice[][] = Object.values(others).filter(() => oneIn(dice, 3));
  if (!oneIn(dice, 3) || !themes.includes(THEMES.board)) themes.push(shipping);
  const tight = themes.includes(THEMES.budgets);
  const setup = {
    shared: oneIn(dice, 4),
    preapprove: oneIn(dice, 5),
    budget: tight ? dice.pick([20_000, 30_000, 60_000]) : 0,
    daily: tight ? dice.pick([0, 20_000, 30_000]) : 0,
    ...(several && { parallel: dice.pick([1, 2, 3, 3]) }),
  };
  // A team that shares the person's folder may have only one objective at work.
  if (several && setup.shared) setup.parallel = 1;
  if (several) themes.push(SEVERAL);
  const draws = [...ALWAYS, ...themes.flat()].flatMap(([weight, draw]) => Array.from({ length: weight }, () => draw));
  const steps = Array.from({ length: CANDIDATES }, (_, at): Step => {
    return { n: at + 1, ...dice.pick(draws)(dice), ...(oneIn(dice, 4) && { hurried: true }) };
  });
  return { setup, steps };
}
