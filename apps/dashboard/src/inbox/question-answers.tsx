import type { InboxItem, ObjectiveReply, QuestionKind } from '@lampson/contracts';
import type { ReactNode } from 'react';
import { inObjective } from '../api/objective-queries.ts';
import { AttachFiles } from '../attachments/attach-files.tsx';
import { useDraftFiles } from '../attachments/draft-files.ts';
import { Button } from '../controls/button.tsx';
import { TextArea } from '../controls/fields.tsx';
import { DollarsField, dollarsIn, TokensField, tokensIn } from '../controls/number-field.tsx';
import { Form, type Typed } from '../controls/form.tsx';
import { useFormats } from '../language/formats.ts';
import { useTerms } from '../language/terms.ts';
import { useDraft } from '../state/drafts.ts';
import { panel } from '../state/panels.ts';
import { sendAnswer } from './send-answer.ts';
import { useWords } from './words.ts';

type Reply = 'answer' | 'verdict' | 'grant' | 'resume' | 'waiver' | 'retry';

const REPLIES: Record<QuestionKind, Reply> = {
  question: 'answer',
  stalled: 'answer',
  approval: 'verdict',
  budget: 'grant',
  daily_budget: 'grant',
  pause: 'resume',
  provider: 'resume',
  setup: 'resume',
  check: 'waiver',
  no_progress: 'resume',
  copy: 'resume',
  ship: 'retry',
};

interface QuestionAnswersProps {
  item: InboxItem;
  onAnswered: () => void;
}

export function QuestionAnswers({ item, onAnswered }: QuestionAnswersProps): ReactNode {
  const t = useWords();
  const term = useTerms();
  const { dollars } = useFormats();
  const kind = REPLIES[item.question_kind ?? 'question'];
  const note = useDraft(['inbox', item.id, 'note']);
  const files = useDraftFiles(['inbox', item.id]);
  const reply = async (typed: Typed): Promise<void> => {
    const answer = { ...replyOf(kind, typed), item: item.id, attachments: await files.encoded() };
    await sendAnswer(item, inObjective(item, 'reply'), answer);
    note.sent();
    files.sent();
    onAnswered();
  };
  const label = {
    answer: term('send'),
    verdict: t('approve'),
    grant: t('grant'),
    resume: t('resume'),
    waiver: t('runAgain'),
    retry: t('tryAgain'),
  }[kind];
  const actions = (
    <>
      {(kind === 'verdict' || kind === 'retry') && (
        <Button type="submit" name="verdict" value="no" look="danger">
          {t(kind === 'retry' ? 'giveUp' : 'deny')}
        </Button>
      )}
      {item.question_kind === 'provider' && (
        <Button onClick={() => panel.set({ kind: 'settings' })}>{term('settings')}</Button>
      )}
      {kind === 'waiver' && (
        <Button type="submit" name="verdict" value="yes">
          {t('waive')}
        </Button>
      )}
      <Button type="submit" name="verdict" value={kind === 'verdict' ? 'yes' : ''} look="primary">
        {label}
      </Button>
    </>
  );
  return (
    <Form onSubmit={reply} actions={actions}>
      {item.offer_dollars !== undefined ? (
        <DollarsField
          positive
          name="dollars"
          label={t('dollarsToAdd')}
          hint={t('offeredDollars', { amount: dollars(item.offer_dollars) })}
        />
      ) : kind === 'grant' ? (
        <TokensField name="tokens" label={t('tokensToAdd')} hint={t('offered')} initial={0} />
      ) : (
        <AttachFiles draft={files}>
          <TextArea
            name="text"
            required={kind === 'answer'}
            label={t(kind === 'answer' ? 'answer' : 'guidance')}
            {...note.field}
          />
        </AttachFiles>
      )}
    </Form>
  );
}

/** A yes is sent only where a button says so: a note alone never approves, and resuming grants no tokens. */
function replyOf(kind: Reply, typed: Typed): ObjectiveReply {
  const tokens = tokensIn(typed('tokens'));
  const dollars = dollarsIn(typed('dollars'));
  if (dollars) return { add_dollars: dollars };
  if (kind === 'grant') return tokens > 0 ? { add_tokens: tokens } : { approved: true };
  const verdict = typed('verdict');
  return { text: typed('text') || null, approved: verdict ? verdict === 'yes' : null };
}
