import './turns.css';
import type { Turn } from '@lampson/contracts';
import { Coffee } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTurns } from '../api/objective-queries.ts';
import { Select } from '../controls/fields.tsx';
import { Latest } from '../controls/folds.tsx';
import { Actor, Moment, Tokens } from '../controls/marks.tsx';
import { Empty, Loaded } from '../controls/states.tsx';
import { useTerms } from '../language/terms.ts';
import { TurnState } from '../objective/live-graph.tsx';
import type { Subject } from '../objective/subject.ts';
import { Steps } from './steps.tsx';
import { useWakeReasons, useWords } from './words.ts';

/** It follows the newest turn until the person picks one. */
export function Turns({ place, objective, member: initial }: Subject & { member: string }): ReactNode {
  const t = useWords();
  const term = useTerms();
  const [member, setMember] = useState(initial);
  const [picked, setPicked] = useState(0);
  return (
    <Loaded query={useTurns(place)}>
      {(all) => {
        const turns = all.filter(({ agent }) => agent === (member || agent));
        const shown = turns.find(({ id }) => id === picked) ?? turns.at(-1);
        return (
          <div className="turns">
            <div className="stack tight">
              <Select label={term('member')} value={member} onChange={({ target }) => setMember(target.value)}>
                <option value="">{term('everyone')}</option>
                {objective.seats.map(({ agent }) => (
                  <option key={agent}>{agent}</option>
                ))}
              </Select>
              <ol className="card rows" aria-label={t('turns')}>
                <Latest items={turns}>
                  {(turn) => (
                    <li key={turn.id}>
                      <button
                        type="button"
                        className="line"
                        aria-current={turn === shown}
                        onClick={() => setPicked(turn.id)}
                      >
                        <Actor id={turn.agent} />
                        <span className="row grow">
                          <TurnState place={place} agent={turn.agent} turn={turn} />
                        </span>
                        <Moment at={turn.created_at} as="clock" />
                      </button>
                    </li>
                  )}
                </Latest>
              </ol>
            </div>
            <div className="card rows">
              {shown ? (
                <>
                  <TurnHead turn={shown} />
                  <Steps key={shown.id} place={place} turn={shown} />
                </>
              ) : (
                <Empty icon={Coffee} title={t('none')} text={t('noneText')} />
              )}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}

function TurnHead({ turn }: { turn: Turn }): ReactNode {
  const nameOf = useWakeReasons();
  const reasons = turn.woken_by.map((reason) => nameOf(reason)).join(', ');
  return (
    <div className="line">
      <Actor id={turn.agent} />
      <span className="grow small soft">{useWords()('wokenBy', { reasons })}</span>
      <Tokens amount={turn.spent} />
    </div>
  );
}
