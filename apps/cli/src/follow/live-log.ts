import type { Entry, EntryKind, Objective } from '@lampson/contracts';
import { spendOf } from '../objectives/objective-view.ts';
import { wakesInWords } from '../objectives/turn-words.ts';
import { t } from '../terminal/language.ts';
import type { Screen, Style } from '../terminal/screen.ts';
import { inline } from '../terminal/text.ts';
import type { OutputLine } from './command-output.ts';

const TEXT_CHARS = 300;
const NO_CLOCK = ' '.repeat('00:00:00'.length);
/** Spend is shown again sooner once it has grown by this share of the budget. */
const SPEND_STEP = 0.01;
const SPEND_SECONDS = { sooner: 5, otherwise: 30 };

interface Look {
  verb: string;
  style?: Style;
  /** The entry's `ref` says something that its text does not. */
  ref?: true;
  /** The entry's text says what its actor does, so it continues the sentence that the name begins. */
  continues?: true;
}

/** Null for what the log leaves out, or shows in a block of its own. */
const LOOKS: Record<EntryKind, Look | null> = {
  objective_created: null,
  objective_started: null,
  objective_progress: { verb: t('follow.verb.reports') },
  objective_waits: { verb: '', continues: true },
  handoff: { verb: '', continues: true },
  objective_paused: { verb: t('follow.verb.pauses'), style: 'yellow' },
  objective_resumed: { verb: '' },
  objective_done: null,
  objective_failed: null,
  objective_cancelled: null,
  question: { verb: t('follow.verb.asks'), style: 'yellow' },
  answer: { verb: t('follow.verb.answers') },
  message: { verb: '', ref: true },
  task_added: { verb: t('follow.verb.adds'), ref: true },
  task_claimed: { verb: t('follow.verb.claims'), ref: true },
  task_updated: { verb: t('follow.verb.updates'), ref: true },
  turn_started: { verb: t('follow.verb.woken'), style: 'dim' },
  turn_parked: { verb: '', style: 'dim', continues: true },
  turn_ended: null,
  spend: null,
  budget_granted: { verb: t('follow.verb.grants') },
  refused: { verb: '', style: 'yellow' },
  commit: { verb: t('follow.verb.commits') },
  approval_requested: null,
  approval_granted: { verb: t('follow.verb.approves'), style: 'green' },
  approval_denied: { verb: t('follow.verb.denies'), style: 'red' },
  approval_withdrawn: { verb: t('follow.verb.withdraws') },
  approval_revoked: { verb: t('follow.verb.revokes') },
  checked: { verb: '' },
  merged: { verb: '', style: 'green', continues: true },
  tagged: { verb: '', style: 'green', continues: true },
  pushed: { verb: '', style: 'green', continues: true },
  not_shipped: { verb: '', style: 'yellow' },
  undone: { verb: '', style: 'yellow', continues: true },
  team_changed: { verb: '' },
  extension_changed: { verb: '' },
  routine_changed: null,
  memory_changed: { verb: t('follow.verb.changesNote'), ref: true },
  notice: { verb: '' },
};

/** An objective's ledger as a person reads it while it grows. */
export class LiveLog {
  private readonly actorWidth: number;
  private lastAnswer = '';
  private shownSpend = { tokens: 0, at: Date.now() };

  constructor(
    private readonly screen: Screen,
    { seats }: Objective,
  ) {
    this.actorWidth = Math.max('lampson'.length, ...seats.map(({ agent }) => agent.length));
  }

  show({ at, actor, kind, ref, text, translation = text }: Entry): void {
    const look = LOOKS[kind];
    // The person's answer is also on record as the message that carries it.
    const isEcho = kind === 'message' && this.lastAnswer.startsWith(text);
    this.lastAnswer = kind === 'answer' ? text : '';
    if (!look || isEcho) return;
    // The hashed text names the reasons as the code does: "Woken by: task_ready, message".
    const told = kind === 'turn_started' ? wakesInWords(text.replace(/^.*?: /, '').split(', ')) : translation;
    const words = look.continues ? afterName(actor, told) : [look.verb, look.ref ? ref : '', told].join(' ');
    this.action(new Date(at * 1000), actor, words, look.style);
  }

  action(time: Date, actor: string, words: string, style?: Style): void {
    this.line(time, inline(actor), inline(words, TEXT_CHARS), style);
  }

  /** Each line names its member, as several may run commands at once, and stands behind a bar. */
  output(actor: string, lines: OutputLine[]): void {
    const { screen } = this;
    const start = `${NO_CLOCK}  ${inline(actor).padEnd(this.actorWidth)}  `;
    for (const line of lines) {
      if (line === null) screen.print(screen.paint('dim', t('follow.outputLeftOut', { start })));
      else
        screen.print(screen.wrap(line, start.length + 2).map((part) => `${screen.paint('dim', `${start}│`)} ${part}`));
    }
  }

  showSpend(objective: Objective): void {
    const added = objective.spent - this.shownSpend.tokens;
    const isLarge = objective.budget_tokens > 0 && added >= objective.budget_tokens * SPEND_STEP;
    const seconds = isLarge ? SPEND_SECONDS.sooner : SPEND_SECONDS.otherwise;
    if (added <= 0 || Date.now() - this.shownSpend.at < seconds * 1000) return;
    this.shownSpend = { tokens: objective.spent, at: Date.now() };
    this.remark(t('follow.spent', { spend: spendOf(objective) }));
  }

  remark(words: string): void {
    this.line(new Date(), '', words, 'dim');
  }

  private line(time: Date, actor: string, words: string, style?: Style): void {
    const { screen } = this;
    const clock = time.toTimeString().slice(0, 8);
    const name = actor.padEnd(this.actorWidth);
    const margin = clock.length + name.length + 4;
    const [first, ...rest] = screen.wrap(words, margin).map((part) => (style ? screen.paint(style, part) : part));
    screen.print(
      `${screen.paint('dim', clock)}  ${screen.paint(style === 'dim' ? 'dim' : 'bold', name)}  ${first}`,
      rest.map((part) => ' '.repeat(margin) + part),
    );
  }
}

/** "Merged…" becomes "merged…", and "ana waits…" becomes "waits…". A reference such as "O-2" keeps its capital. */
function afterName(actor: string, sentence: string): string {
  if (sentence.startsWith(`${actor} `)) return sentence.slice(actor.length + 1);
  return sentence.replace(/^\p{Lu}(?=\p{Ll})/u, (capital) => capital.toLowerCase());
}
