import type { DEFAULT_BUDGET_TOKENS, Team } from '@lampson/contracts';
import type { ReactNode } from 'react';
import { useTeams } from '../api/project-queries.ts';
import { AttachFiles } from '../attachments/attach-files.tsx';
import { Button } from '../controls/button.tsx';
import { Checkbox, TextArea } from '../controls/fields.tsx';
import { DollarsField, dollarsIn, TokensField, tokensIn } from '../controls/number-field.tsx';
import { Form, type Typed } from '../controls/form.tsx';
import { useTerms } from '../language/terms.ts';
import { useObjectiveDraft } from '../objective/objective-draft.ts';
import { SOLO } from '../shell/addresses.ts';
import { useWords } from './words.ts';

const BUDGET: typeof DEFAULT_BUDGET_TOKENS = 700_000;

/** Without a team, the objective goes to the agent that a field among `children` names. */
export function GiveObjective({
  project,
  team,
  children,
}: {
  project: string;
  team?: Team;
  children?: ReactNode;
}): ReactNode {
  const t = useWords();
  const inherited = useTeams(project).data?.project?.settings.check;
  const check = team?.check ?? inherited;
  const { text, files, give } = useObjectiveDraft(project, ['objective', project, team?.id ?? SOLO]);
  const start = (typed: Typed): Promise<void> =>
    give({
      team: team?.id,
      agent: typed('agent') || null,
      budget_tokens: tokensIn(typed('budget')),
      budget_dollars: dollarsIn(typed('dollars')),
      preapprove: typed('preapprove') !== '',
    });
  return (
    <div className="card padded">
      <Form
        onSubmit={start}
        actions={
          <Button type="submit" look="primary">
            {t('start')}
          </Button>
        }
      >
        <AttachFiles draft={files}>
          <TextArea
            required
            name="text"
            rows={7}
            label={t('objective')}
            placeholder={t('objectivePrompt')}
            {...text.field}
          />
        </AttachFiles>
        <div className="pair">
          {children}
          <TokensField required name="budget" label={t('budget')} hint={useTerms()('noCap')} initial={BUDGET} />
          <DollarsField name="dollars" label={t('budgetDollars')} hint={t('budgetDollarsHint')} />
        </div>
        <div className="field">
          <Checkbox name="preapprove" label={t('preapprove')} />
          <p className="small soft">{check ? t('ifCheckPasses', { check }) : t('unchecked')}</p>
        </div>
      </Form>
    </div>
  );
}
