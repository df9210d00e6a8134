import type { StepView, Turn } from '@lampson/contracts';
import { CircleAlert, CircleEllipsis, CircleSlash, LoaderCircle } from 'lucide-react';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { type Place, useSteps } from '../api/objective-queries.ts';
import { Fold, LongText } from '../controls/folds.tsx';
import { Moment } from '../controls/marks.tsx';
import { Loaded } from '../controls/states.tsx';
import { Diff } from '../diff/diff.tsx';
import { useActivity } from '../live/activity.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { Marked, showFound } from './marked.tsx';
import type { TurnsView } from './turn-address.ts';
import { useWords } from './words.ts';

type Call = StepView['calls'][number];

const OUTPUT_LINES = 12;
const GIST = 'action id status title name branch recipient pattern path command url message input'.split(' ');
/** Outside agents have their own names for these tools and arguments. */
const STARTS_OPEN = /^(?:edit|bash|apply_patch|exec|exec_command)$/i;
const CHANGES_A_FILE = /^(?:edit|write)$/i;
const OUR_NAMES = new Map([
  ['cmd', 'command'],
  ['file_path', 'path'],
  ['filePath', 'path'],
  ['oldString', 'old_string'],
  ['newString', 'new_string'],
  ['patchText', 'input'],
]);

/** A call that has no result yet runs only while its turn does. */
const WITHOUT_RESULT = {
  running: [LoaderCircle, 'noResult'],
  parked: [CircleEllipsis, 'waits'],
  queued: [CircleEllipsis, 'waits'],
  ended: [CircleSlash, 'neverFinished'],
} as const;

/** `found`: where a search led. */
export function Steps({ place, turn, found }: { place: Place; turn: Turn; found: TurnsView }): ReactNode {
  const t = useWords();
  return (
    <Loaded query={useSteps(place, turn.id)}>
      {({ steps, output_removed_at: removedAt }) => (
        <div className="steps stack tight">
          {removedAt !== null && (
            <p className="small soft">
              {t('outputRemoved')} <Moment at={removedAt} />
            </p>
          )}
          {steps.map((step) => (
            <Step
              key={step.id}
              step={step}
              place={place}
              agent={turn.agent}
              turn={turn.id}
              status={turn.status}
              {...(found.step === step.id && { wanted: found.q?.trim(), foundCall: found.call })}
            />
          ))}
          {turn.ended_as === 'answered' && <Note calls={steps.findLast(({ kind }) => kind === 'reply')?.calls ?? []} />}
          {turn.status === 'running' && <Streaming place={place} turn={turn} recorded={steps.at(-1)?.id ?? -1} />}
        </div>
      )}
    </Loaded>
  );
}

/** The reply that the model is writing, until the turn's record has it. */
function Streaming({ place, turn, recorded }: { place: Place; turn: Turn; recorded: number }): ReactNode {
  const activity = useActivity(place, turn.agent);
  const text = useDeferredValue(activity?.turn === turn.id && activity.step > recorded ? activity.text : '');
  return <div className="streaming">{text && <Markdown text={text} />}</div>;
}

/** A turn that ends through `end_turn` has no last reply to hold its note. */
function Note({ calls }: { calls: Call[] }): ReactNode {
  const t = useWords();
  const note = calls.map((call) => argumentsOf(call).end_turn).findLast(Boolean);
  return (
    note && (
      <div className="turn-note">
        <p className="small soft">{t('note')}</p>
        <Markdown text={note} chars={4_000} lines={40} />
      </div>
    )
  );
}

interface InTurn {
  place: Place;
  agent: string;
  turn: number;
}

/** The last lines that a running command has printed. */
function LiveOutput({ place, agent, turn, step, call }: InTurn & { step: number; call: number }): ReactNode {
  const t = useWords();
  const activity = useActivity(place, agent);
  const output = activity?.turn === turn && activity.step === step ? activity.output : undefined;
  if (output?.call !== call) return null;
  return (
    <div>
      <p className="small soft">{t('printing')}</p>
      <pre className="output">{output.text.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n')}</pre>
    </div>
  );
}

interface StepProps extends InTurn {
  step: StepView;
  status: Turn['status'];
  /** What a search found in this step: in `foundCall`, or else in its text. */
  wanted?: string;
  foundCall?: number | null;
}

const Step = memo(function Step({ step, status, wanted, foundCall, ...inTurn }: StepProps): ReactNode {
  const t = useWords();
  const { id, kind, text, calls } = step;
  if (kind !== 'reply') {
    return (
      <Fold className="step" summary={<span className="soft">{t(kind)}</span>} startsOpen={Boolean(wanted)}>
        {wanted ? <Found texts={[text]} wanted={wanted} /> : <pre className="output">{text}</pre>}
      </Fold>
    );
  }
  return (
    <>
      {wanted && foundCall === undefined ? (
        <Found texts={[text]} wanted={wanted} />
      ) : (
        text && <Markdown text={text} chars={4_000} lines={40} />
      )}
      {calls.map((call, index) => (
        <CallView key={index} call={call} status={status} wanted={index === foundCall ? wanted : undefined}>
          {call.result === null && <LiveOutput {...inTurn} step={id} call={index} />}
        </CallView>
      ))}
    </>
  );
});

function CallView({
  call,
  status,
  wanted,
  children,
}: Pick<StepProps, 'status' | 'wanted'> & { call: Call; children: ReactNode }): ReactNode {
  const t = useWords();
  const given = argumentsOf(call);
  const {
    path = '',
    content,
    old_string: before = '',
    new_string: after = content,
  } = CHANGES_A_FILE.test(call.tool) ? given : {};
  const [Mark, state] = WITHOUT_RESULT[status];
  const gist = GIST.flatMap((name) => given[name]?.slice(0, 200) ?? []).join(' ');
  const summary = (
    <>
      <strong className="figure">{call.tool.slice(0, 40)}</strong>
      <code className="grow clip soft">{gist}</code>
      {call.result === null && <Mark className="soft" role="img" aria-label={t(state)} />}
      {call.result_kind !== null && call.result_kind !== 'ok' && (
        <CircleAlert className="toned" data-tone="bad" role="img" aria-label={t('stopped')} />
      )}
    </>
  );
  const listed = Object.entries(given).map(([name, value]) =>
    name === 'command' ? `$ ${value}` : `${name}: ${value}`,
  );
  const afterwards = call.result === null && status !== 'running' ? <p className="small soft">{t(state)}</p> : children;
  if (wanted) {
    return (
      <Fold key="found" className="step" summary={summary} startsOpen>
        <Found texts={[listed.join('\n') || call.arguments, call.result ?? '']} wanted={wanted} />
        {afterwards}
      </Fold>
    );
  }
  return (
    <Fold className="step" summary={summary} startsOpen={STARTS_OPEN.test(call.tool)}>
      <div className="stack tight">
        {after === undefined ? (
          <Output text={listed.join('\n') || call.arguments} />
        ) : (
          <Diff {...{ path, before, after }} />
        )}
        {afterwards}
        {call.result &&
          (after === undefined ? (
            <Output text={call.result} />
          ) : (
            <p className="small soft">
              <LongText text={call.result} />
            </p>
          ))}
      </div>
    </Fold>
  );
}

/** Uncut and as plain text, so that what was found is there to see. */
function Found({ texts, wanted }: { texts: string[]; wanted: string }): ReactNode {
  return (
    <div ref={showFound} className="stack tight" tabIndex={-1}>
      {texts.filter(Boolean).map((text, index) => (
        <pre key={index} className="output">
          <Marked text={text} wanted={wanted} />
        </pre>
      ))}
    </div>
  );
}

function Output({ text }: { text: string }): ReactNode {
  return (
    <pre className="output">
      <LongText text={text} chars={1_500} lines={OUTPUT_LINES} />
    </pre>
  );
}

/** Each argument as text. A model may have written anything, so a call that is no JSON object has none. */
function argumentsOf(call: Call): Record<string, string> {
  try {
    const written = JSON.parse(call.arguments) as object;
    const ourName = (name: string): string => {
      const ours = OUR_NAMES.get(name);
      return ours && !Object.hasOwn(written, ours) ? ours : name;
    };
    return Object.fromEntries(
      Object.entries(written).map(([name, value]) => [
        ourName(name),
        typeof value === 'string' ? value : JSON.stringify(value),
      ]),
    );
  } catch {
    return {};
  }
}
