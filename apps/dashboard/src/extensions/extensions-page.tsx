import './extensions.css';
import type { Extension, ExtensionChange, ExtensionList, Project, ToolSetting } from '@lampson/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Plug } from 'lucide-react';
import type { ReactNode } from 'react';
import { inProject, read, request } from '../api/request.ts';
import { Button } from '../controls/button.tsx';
import { Checkbox, Select } from '../controls/fields.tsx';
import { Fold } from '../controls/folds.tsx';
import { Empty, Loaded, Notice, Problem, type Tone } from '../controls/states.tsx';
import { useTerms } from '../language/terms.ts';
import { Page, useProjectTrail } from '../shell/page.tsx';
import { FileProblems } from '../teams/team-line.tsx';
import { SignIn } from './sign-in.tsx';
import { useWords } from './words.ts';

const TONES: Record<Extension['status'], Tone> = { on: 'good', off: 'plain', changed: 'attention', unusable: 'bad' };
const SETTINGS: ToolSetting[] = ['auto', 'ask', 'deny'];
const MOST_TOOLS_UNFOLDED = 8;
const DESCRIPTION_CHARS = 200;

export function ExtensionsPage({ project }: { project: Project }): ReactNode {
  const t = useWords();
  const term = useTerms();
  const query = useQuery({
    queryKey: ['files', project.slug, 'extensions'],
    queryFn: () => read<ExtensionList>(inProject(project.slug, 'extensions')),
  });
  return (
    <Page narrow title={term('extensions')} trail={useProjectTrail(project)} about={t('about')}>
      <Loaded query={query}>
        {({ extensions, errors, warnings }) => (
          <div className="stack">
            <FileProblems errors={errors} warnings={warnings} />
            {extensions.map((extension) => (
              <ExtensionCard key={extension.id} project={project.slug} extension={extension} />
            ))}
            {extensions.length === 0 && <Empty icon={Plug} title={t('none')} text={t('noneText')} />}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function ExtensionCard({ project, extension }: { project: string; extension: Extension }): ReactNode {
  const t = useWords();
  const { id, kind, name, description, file, target, variables, allowed, version, status, problem, tools } = extension;
  const changing = useMutation({
    mutationFn: (change: ExtensionChange) => request('POST', inProject(project, 'extensions', id), change),
  });
  // The person trusts the files that were shown. Taking trust back works whatever has become of them.
  const shownIf = (trusts: boolean): ExtensionChange => (trusts ? { version } : {});
  const facts = [
    [t('runs'), target],
    [t('gets'), variables.filter((each) => !(each in allowed)).join(', ')],
    [t('from'), file],
  ].filter(([, value]) => value);
  return (
    <section className="card stack extension" aria-label={name}>
      <div className="row wrap">
        <h2>{name}</h2>
        <span className="grow small soft">{t(kind)}</span>
        <span className="badge" data-tone={TONES[status]}>
          {t(status)}
        </span>
        {status !== 'unusable' && (
          <Button
            disabled={changing.isPending}
            onClick={() => changing.mutate({ enabled: status !== 'on', ...shownIf(status !== 'on') })}
          >
            {t(status === 'on' ? 'turnOff' : 'turnOn')}
          </Button>
        )}
      </div>
      {description && <p className="prose soft">{description}</p>}
      {problem && <Notice tone="bad">{problem}</Notice>}
      <Problem error={changing.error} />
      <dl className="small">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt className="soft">{label}</dt>
            <dd>
              <code>{value}</code>
            </dd>
          </div>
        ))}
      </dl>
      {status !== 'unusable' &&
        Object.entries(allowed).map(([variable, isAllowed]) => (
          <Checkbox
            key={variable}
            label={t('allow', { variable })}
            checked={isAllowed}
            disabled={changing.isPending}
            onChange={() => changing.mutate({ allowed: { [variable]: !isAllowed }, ...shownIf(!isAllowed) })}
          />
        ))}
      <SignIn project={project} extension={extension} />
      {tools.length > 0 && (
        <Fold summary={t('tools', { n: tools.length })} startsOpen={tools.length <= MOST_TOOLS_UNFOLDED}>
          <div className="pair">
            {tools.map((tool) => (
              <Select
                key={tool.name}
                label={tool.name}
                hint={tool.description.slice(0, DESCRIPTION_CHARS)}
                value={tool.setting ?? ''}
                disabled={status !== 'on'}
                onChange={({ target: { value } }) =>
                  changing.mutate({ tools: { [tool.name]: SETTINGS.find((each) => each === value) ?? null } })
                }
              >
                <option value="">{t(tool.readonly ? 'readonly' : 'byPermission')}</option>
                {SETTINGS.map((setting) => (
                  <option key={setting} value={setting}>
                    {t(setting)}
                  </option>
                ))}
              </Select>
            ))}
          </div>
        </Fold>
      )}
    </section>
  );
}
