import type { Approval } from '@lampson/contracts';
import { GitMerge, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApprovals } from '../api/objective-queries.ts';
import { Fold, Latest } from '../controls/folds.tsx';
import { Actor, Moment } from '../controls/marks.tsx';
import { Empty, Loaded, Notice } from '../controls/states.tsx';
import { Evidence, Proposed } from '../inbox/evidence.tsx';
import { ApprovalTitle } from '../inbox/item-line.tsx';
import { Comments, LastLook } from '../review/last-look.tsx';
import { Reasons } from '../review/reasons.tsx';
import { ApprovalState } from './approval-state.tsx';
import { FolderChanges, worksWithoutGit } from './folder-changes.tsx';
import type { Subject } from './subject.ts';
import { useWords } from './words.ts';

/** Everything that was proposed, also what a standing approval let through unasked, and without git what was changed. */
export function Approvals(subject: Subject): ReactNode {
  const t = useWords();
  const { place } = subject;
  const isPlain = worksWithoutGit(subject);
  return (
    <div className="stack">
      {!isPlain && subject.objective.undone_at !== null && (
        <Notice tone="plain" icon={Undo2}>
          {t('mergesUndone')}
        </Notice>
      )}
      <Loaded query={useApprovals(place)}>
        {(approvals) =>
          approvals.length > 0 ? (
            <ol className="card rows">
              <Latest items={approvals}>
                {(approval) => <Proposal key={approval.id} project={place.project} approval={approval} />}
              </Latest>
            </ol>
          ) : (
            !isPlain && (
              <div className="card">
                <Empty icon={GitMerge} title={t('noApprovals')} text={t('noApprovalsText')} />
              </div>
            )
          )
        }
      </Loaded>
      {isPlain && <FolderChanges {...subject} />}
    </div>
  );
}

function Proposal({ project, approval }: { project: string; approval: Approval }): ReactNode {
  const summary = (
    <>
      <span className="grow label">
        <ApprovalTitle approval={approval} />
      </span>
      <span className="row wide-only">
        <Actor id={approval.requester} />
        <Moment at={approval.created_at} as="clock" />
      </span>
      <ApprovalState approval={approval} />
    </>
  );
  return (
    <li>
      <Fold className="proposal" summary={summary}>
        <div className="stack">
          {approval.note && <p className="prose">{approval.note}</p>}
          {approval.outcome && <p className="prose">{approval.outcome.reason}</p>}
          <Comments comments={approval.comments} />
          <LastLook project={project} approval={approval} />
          <Reasons approval={approval} />
          <Proposed approval={approval} />
          <Evidence project={project} approval={approval} />
        </div>
      </Fold>
    </li>
  );
}
