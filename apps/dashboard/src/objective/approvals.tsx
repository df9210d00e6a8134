import type { Approval } from '@lampson/contracts';
import { GitMerge } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApprovals } from '../api/objective-queries.ts';
import { Fold, Latest } from '../controls/folds.tsx';
import { Actor, Moment, StatusBadge } from '../controls/marks.tsx';
import { Empty, Loaded } from '../controls/states.tsx';
import { Evidence } from '../inbox/evidence.tsx';
import { ApprovalTitle } from '../inbox/item-line.tsx';
import type { Subject } from './subject.ts';
import { useWords } from './words.ts';

/** Everything that was proposed, also what a standing approval let through unasked. */
export function Approvals({ place }: Subject): ReactNode {
  const t = useWords();
  return (
    <Loaded query={useApprovals(place)}>
      {(approvals) =>
        approvals.length === 0 ? (
          <div className="card">
            <Empty icon={GitMerge} title={t('noApprovals')} text={t('noApprovalsText')} />
          </div>
        ) : (
          <ol className="card rows">
            <Latest items={approvals}>{(approval) => <Proposal key={approval.id} approval={approval} />}</Latest>
          </ol>
        )
      }
    </Loaded>
  );
}

function Proposal({ approval }: { approval: Approval }): ReactNode {
  const summary = (
    <>
      <span className="grow label">
        <ApprovalTitle approval={approval} />
      </span>
      <span className="row wide-only">
        <Actor id={approval.requester} />
        <Moment at={approval.created_at} as="clock" />
      </span>
      <StatusBadge status={approval.outcome?.landed === false ? 'not_shipped' : approval.status} />
    </>
  );
  return (
    <li>
      <Fold className="proposal" summary={summary}>
        <div className="stack">
          {approval.note && <p className="prose">{approval.note}</p>}
          {approval.outcome && <p className="prose">{approval.outcome.reason}</p>}
          <Evidence approval={approval} />
        </div>
      </Fold>
    </li>
  );
}
