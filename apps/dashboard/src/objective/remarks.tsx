import type { Objective } from '@lampson/contracts';
import { GitPullRequest, KeyRound, type LucideIcon, ShieldCheck, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWords } from './words.ts';

/** What the person has decided about an objective, and where it came from. */
export function Remarks({ objective }: { objective: Objective }): ReactNode {
  const t = useWords();
  const { standing_approval, preapproved, undone_at, key } = objective;
  return (
    <>
      {(standing_approval || preapproved) && (
        <Remark icon={ShieldCheck} text={t(standing_approval ? 'standing' : 'preapproved')} />
      )}
      {undone_at !== null && <Remark icon={Undo2} text={t('undone')} />}
      {key && <Remark icon={KeyRound} text={t('givenWith', { key })} />}
    </>
  );
}

export function PullRequestLink({ objective: { pull_request } }: { objective: Objective }): ReactNode {
  const t = useWords();
  return (
    pull_request && (
      <a className="button primary" href={pull_request.url} target="_blank" rel="noreferrer">
        <GitPullRequest />
        {t(pull_request.opened ? 'seePullRequest' : 'openPullRequest')}
      </a>
    )
  );
}

function Remark({ icon: Icon, text }: { icon: LucideIcon; text: string }): ReactNode {
  return (
    <span className="badge" data-tone="plain">
      <Icon />
      {text}
    </span>
  );
}
