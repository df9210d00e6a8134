import { objectiveRef, type Routine, type RoutineRun } from '@lampson/contracts';
import { t, terminalLanguage } from '../terminal/language.ts';
import { stdout } from '../terminal/screen.ts';
import { columns, indented, inline } from '../terminal/text.ts';

const TITLE_CHARS = 50;
const RUNS_SHOWN = 20;

function timeIn(timeZone: string, at: number): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  return new Date(at * 1000).toLocaleString(terminalLanguage(), { timeZone, ...day, ...clock });
}

function monthLine({ month: { runs, skips, spent } }: Routine): string {
  return t('routines.cliMonth', { runs, skips, spent });
}

export function routineLines(routines: Routine[]): string[] {
  return columns(
    routines.map((routine) => {
      const { id, team, agent, when, tz, next, name, text } = routine;
      return [
        `${id}`,
        team || agent,
        `${inline(when)} (${tz})`,
        next[0] === undefined ? stdout.paint('yellow', t('routines.cliOff')) : timeIn(tz, next[0]),
        stdout.paint('dim', monthLine(routine)),
        inline(name || text, TITLE_CHARS),
      ];
    }),
    [0],
  );
}

export function nextLines({ id, next, tz, off_reason }: Routine): string[] {
  if (next.length === 0) return [t('routines.cliIsOff', { id }), ...stdout.quote(off_reason)];
  return [t('routines.cliNext', { id, tz }), ...indented(next.map((at) => timeIn(tz, at)))];
}

export function capLine({ budget_tokens: budget, monthly_tokens: cap }: Routine): string {
  const each = budget > 0 ? t('routines.cliBudget', { budget }) : t('routines.cliNoBudget');
  return `${each} ${cap > 0 ? t('routines.cliCap', { cap }) : t('routines.cliNoCap')}`;
}

export function describeRoutine(routine: Routine): string[] {
  const { team, agent, name, text, when, tz, runs } = routine;
  return [
    stdout.paint('bold', [inline(name), team || agent, inline(when)].filter(Boolean).join(' · ')),
    ...stdout.quote(text),
    ...(routine.if ? ['if', ...stdout.quote(routine.if)] : []),
    capLine(routine),
    ...(routine.preapprove ? [t('routines.cliPreapproved')] : []),
    '',
    ...nextLines(routine),
    '',
    monthLine(routine),
    ...indented(columns(runs.slice(-RUNS_SHOWN).map((run) => [timeIn(tz, run.due_at), outcomeOf(run)]))),
  ];
}

function outcomeOf({ objective, status, spent, skipped }: RoutineRun): string {
  if (objective === null) return stdout.paint('dim', inline(skipped));
  return t('routines.cliRun', {
    ref: objectiveRef(objective),
    status: status ? t(`terms.objective.${status}`) : '',
    spent,
  });
}
