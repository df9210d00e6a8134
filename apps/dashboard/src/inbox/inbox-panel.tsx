import type { Approval, InboxItem, Objective } from '@lampson/contracts';
import { ArrowLeft, CircleCheck, Flag } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'wouter';
import { useInbox } from '../api/installation-queries.ts';
import { useObjective } from '../api/objective-queries.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Actor, Moment } from '../controls/marks.tsx';
import { Empty, Loaded } from '../controls/states.tsx';
import { Markdown } from '../markdown/markdown.tsx';
import { headlineOf } from '../objective/objective-line.tsx';
import { Commentable } from '../review/comments.tsx';
import { LastLook } from '../review/last-look.tsx';
import { Reasons } from '../review/reasons.tsx';
import { ReviewFolder } from '../review/review-folder.tsx';
import { RoutineItem } from '../routines/routine-item.tsx';
import { objectiveAddress } from '../shell/addresses.ts';
import { closePanel, panel } from '../state/panels.ts';
import { ApprovalAnswers } from './approval-answers.tsx';
import { Check, Evidence, Proposed } from './evidence.tsx';
import { GoneItem } from './gone-item.tsx';
import { isMembersText, ItemLine, ItemTitle, useProjectName } from './item-line.tsx';
import { QuestionAnswers } from './question-answers.tsx';
import { useWords } from './words.ts';

/** The next item never opens by itself, so a second click cannot approve what the person has not seen. */
export function InboxPanel({ item: chosen }: { item?: number }): ReactNode {
  const t = useWords();
  return (
    <Dialog title={t('inbox')} size="full" onClose={closePanel}>
      <Loaded query={useInbox()}>
        {(items) => {
          if (items.length === 0 && chosen !== undefined) return <GoneItem id={chosen} />;
          if (items.length === 0) return <Empty icon={CircleCheck} title={t('empty')} text={t('emptyText')} />;
          const item = items.find(({ id }) => id === chosen);
          const Shown = item?.kind === 'routine' ? RoutineItem : Item;
          const afterAnswer = (): void => {
            // While the answer was on its way, the person may have closed the inbox or gone on to another item.
            const open = panel.get();
            if (open?.kind === 'inbox' && open.item === chosen) panel.set(items.length > 1 ? { kind: 'inbox' } : null);
          };
          return (
            <div className="inbox">
              <nav aria-label={t('back')}>
                {items.map((each) => (
                  <ItemLine key={each.id} item={each} current={each === item} />
                ))}
              </nav>
              {item ? (
                <Shown key={item.id} item={item} onAnswered={afterAnswer} />
              ) : chosen === undefined ? (
                <Empty icon={Flag} title={t('choose')} />
              ) : (
                <GoneItem id={chosen} />
              )}
            </div>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function Item({ item, onAnswered }: { item: InboxItem; onAnswered: () => void }): ReactNode {
  const t = useWords();
  const objective = useObjective(item).data;
  const failed = item.question_kind === 'check' && objective?.checks.find(({ passed }) => !passed);
  const reading = useRef<HTMLDivElement>(null);
  useEffect(() => reading.current?.focus(), []);
  return (
    <article className={`item ${item.kind}`}>
      <div ref={reading} tabIndex={0} data-scrolls>
        <div className="stack">
          <button type="button" className="row link back" onClick={() => panel.set({ kind: 'inbox' })}>
            <ArrowLeft />
            {t('back')}
          </button>
          <div className="stack tight">
            <h3 className="item-title">
              <ItemTitle item={item} />
            </h3>
            <div className="row wrap">
              <Actor id={item.requester} />
              <Moment at={item.created_at} />
              {objective && <ObjectiveLink project={item.project} objective={objective} />}
            </div>
          </div>
          {isMembersText(item) ? (
            <Markdown text={item.text} />
          ) : (
            item.approval?.kind !== 'merge' && (
              <p className="prose">{failed ? t('failsOnMain', { main: failed.branch }) : item.text}</p>
            )
          )}
          {failed && <Check {...failed} />}
          {item.approval && <Request project={item.project} approval={item.approval} />}
        </div>
      </div>
      {item.approval ? (
        <ApprovalAnswers item={item} approval={item.approval} onAnswered={onAnswered} />
      ) : (
        <QuestionAnswers item={item} onAnswered={onAnswered} />
      )}
    </article>
  );
}

function Request(subject: { project: string; approval: Approval }): ReactNode {
  const t = useWords();
  const { approval } = subject;
  if (approval.kind !== 'merge') {
    return (
      <>
        <Proposed approval={approval} />
        <Evidence {...subject} />
      </>
    );
  }
  return (
    <div className="stack merge-review">
      <LastLook {...subject} />
      <div className="stack beside-diff">
        <Reasons approval={approval} />
        <Proposed approval={approval} />
        <ReviewFolder {...subject} />
      </div>
      <div className="stack">
        <p className="small soft">{t('howToComment')}</p>
        <Commentable approval={approval}>
          <Evidence {...subject} />
        </Commentable>
      </div>
    </div>
  );
}

function ObjectiveLink({ project, objective }: { project: string; objective: Objective }): ReactNode {
  return (
    <Link className="link clip" href={objectiveAddress(project, objective)} onClick={closePanel}>
      {useProjectName(project)} · {objective.ref} · {headlineOf(objective.text)}
    </Link>
  );
}
