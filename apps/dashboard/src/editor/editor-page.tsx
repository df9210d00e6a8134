import './editor.css';
import type { Project } from '@lampson/contracts';
import { useMutation } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import { Button } from '../controls/button.tsx';
import { Loaded } from '../controls/states.tsx';
import { Tabs } from '../controls/tabs.tsx';
import { TeamGraph } from '../graph/team-graph.tsx';
import { useTerms } from '../language/terms.ts';
import { teamAddress } from '../shell/addresses.ts';
import { Page, useProjectTrail } from '../shell/page.tsx';
import { ProjectGrants } from '../teams/project-grants.tsx';
import { FileProblems } from '../teams/team-line.tsx';
import { AddMember } from './add-member.tsx';
import { type Files, useDraft, useFiles } from './draft.ts';
import { MemberFields } from './member-fields.tsx';
import { isGone, SaveBar, UnreadableFile } from './save-bar.tsx';
import { Suggestion } from './suggestion.tsx';
import { TeamFields } from './team-fields.tsx';
import { useWords } from './words.ts';

const FIELDS_BELOW_GRAPH = '(width < 900px)';

export function EditorPage({ project, id }: { project: Project; id: string }): ReactNode {
  const query = useFiles(project.slug, id);
  return (
    <Loaded query={query} saysWhenStale>
      {(files) => <Editor project={project} files={files} unreadable={query.error} />}
    </Loaded>
  );
}

/** With `unreadable`, `files` are those of the last read that worked. */
function Editor({
  project,
  files,
  unreadable,
}: {
  project: Project;
  files: Files;
  unreadable: Error | null;
}): ReactNode {
  const t = useWords();
  const term = useTerms();
  const form = useId();
  const draft = useDraft(project.slug, files);
  const saving = useMutation({
    async mutationFn() {
      const { round_minutes, parallel, budget_daily_tokens, members } = draft.team;
      const fields = [
        ...(Number.isNaN(round_minutes) ? [t('rounds')] : []),
        ...(Number.isNaN(parallel) ? [t('parallel')] : []),
        ...(Number.isNaN(budget_daily_tokens) ? [t('dailyCap')] : []),
        ...members.flatMap(({ agent, daily_tokens }) => (Number.isNaN(daily_tokens) ? t('capOf', { agent }) : [])),
      ];
      if (fields.length > 0) throw new Error(t('notNumbers', { fields: fields.join('; ') }));
      await draft.save({ anew: isGone(unreadable) });
    },
  });
  const [params] = useSearchParams();
  const [selected, setSelected] = useState(params.get('member') ?? '');
  const inspector = useRef<HTMLFormElement>(null);
  const showMember = (agent: string): void => {
    setSelected(agent);
    if (matchMedia(FIELDS_BELOW_GRAPH).matches) inspector.current?.scrollIntoView();
  };
  const [adding, setAdding] = useState(false);
  const { team } = draft;
  const member = team.members.find(({ agent }) => agent === selected);
  const address = teamAddress(project.slug, team.id);

  const actions = (
    <Link className={draft.dirty ? 'button' : 'button primary'} href={address}>
      {t('giveObjective')}
    </Link>
  );
  return (
    <Page
      title={t('editing', { name: files.team.file.name })}
      trail={[...useProjectTrail(project), { label: files.team.file.name, href: address }]}
      about={
        <>
          <code>.lampson/teams/{team.id}.team.json</code>
          <span role="status">{!draft.dirty && saving.isSuccess && term('saved')}</span>
        </>
      }
      actions={actions}
    >
      {unreadable && !draft.dirty && <UnreadableFile error={unreadable} />}
      <FileProblems errors={files.listing.project ? [] : files.listing.errors} />
      <ProjectGrants project={project.slug} file={files.listing.project} />
      <Suggestion project={project.slug} draft={draft} />
      <div className="split editor">
        <div className="card drawing">
          <TeamGraph chart={team} selected={member?.agent ?? ''} onSelect={showMember} />
          <Button icon={UserPlus} onClick={() => setAdding(true)}>
            {t('addMember')}
          </Button>
        </div>
        <form
          ref={inspector}
          id={form}
          className="card inspector"
          onSubmit={(event) => {
            event.preventDefault();
            if (draft.dirty) saving.mutate();
          }}
        >
          <fieldset key={draft.generation} disabled={saving.isPending}>
            <Tabs
              chosen={member ? 'member' : 'team'}
              onChoose={(tab) => setSelected(tab === 'member' ? (team.members[0]?.agent ?? '') : '')}
              tabs={[
                { id: 'team', label: term('team'), content: <TeamFields draft={draft} /> },
                {
                  id: 'member',
                  label: member ? `${term('member')} · ${member.agent}` : term('member'),
                  content: member && <MemberFields key={member.agent} draft={draft} member={member} />,
                },
              ]}
            />
          </fieldset>
        </form>
      </div>
      {draft.dirty && <SaveBar draft={draft} form={form} saving={saving} unreadable={unreadable} />}
      {adding && (
        <AddMember
          project={project.slug}
          draft={draft}
          boss={member?.agent}
          onAdded={showMember}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
