import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useObjective } from '../api/objective-queries.ts';
import { AttachFiles } from '../attachments/attach-files.tsx';
import { Button } from '../controls/button.tsx';
import { TextArea } from '../controls/fields.tsx';
import { Form } from '../controls/form.tsx';
import { useFormats } from '../language/formats.ts';
import { useTerms } from '../language/terms.ts';
import { objectiveAddress } from '../shell/addresses.ts';
import { useObjectiveDraft } from './objective-draft.ts';
import type { Subject } from './subject.ts';
import { useWords } from './words.ts';

/** Gives a new objective that goes on from a finished one, under the same caps. */
export function FollowUp({ place: { project }, objective }: Subject): ReactNode {
  const t = useWords();
  const term = useTerms();
  const { tokens, dollars } = useFormats();
  const { id, team, agent, budget_tokens, budget_dollars } = objective;
  const { text, files, give } = useObjectiveDraft(project, ['follow-up', project, id]);
  const caps = [
    budget_tokens > 0 && term('tokens', { amount: tokens(budget_tokens) }),
    budget_dollars > 0 && dollars(budget_dollars),
  ];
  const hint = t('goOnHint', { who: team || agent, caps: caps.filter(Boolean).join(', ') || t('noCap') });
  const action = (
    <Button type="submit" look="primary">
      {t('startFollowUp')}
    </Button>
  );
  return (
    <div className="card padded">
      <Form onSubmit={() => give({ follows: id, budget_tokens, budget_dollars })} actions={action}>
        <AttachFiles draft={files}>
          <TextArea required name="text" rows={2} label={t('goOn')} hint={hint} {...text.field} />
        </AttachFiles>
      </Form>
    </div>
  );
}

/** The objective that it follows, and those that follow it. */
export function FollowLinks({ place: { project }, objective: { follows, followed_by } }: Subject): ReactNode {
  const t = useWords();
  return (
    <>
      {follows !== null && (
        <span>
          {t('follows')} <LinkTo project={project} id={follows} />
        </span>
      )}
      {followed_by.length > 0 && (
        <span className="row wrap followers">
          {t('followedBy')}
          {followed_by.map((id) => (
            <LinkTo key={id} project={project} id={id} />
          ))}
        </span>
      )}
    </>
  );
}

/** An address names the team, which may be another one. */
function LinkTo({ project, id }: { project: string; id: number }): ReactNode {
  const other = useObjective({ project, objective: id }).data;
  if (!other) return <span>O-{id}</span>;
  return (
    <Link className="link" href={objectiveAddress(project, other)}>
      {other.ref}
    </Link>
  );
}
