import type { Approval, Commit, Preview } from '@lampson/contracts';
import { GitCommitHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Fold } from '../controls/folds.tsx';
import { StatusIcon } from '../controls/marks.tsx';
import { Notice } from '../controls/states.tsx';
import { Diff } from '../diff/diff.tsx';
import { revealed } from '../diff/revealed.ts';
import { Markdown } from '../markdown/markdown.tsx';
import { useWords } from './words.ts';

/** What is asked for: the command, or the commits and how they land. */
export function Proposed({ approval: { kind, status, preview } }: { approval: Approval }): ReactNode {
  const t = useWords();
  const { command, commits, pull_request: request } = preview;
  const unlanded = preview.unlanded.filter((branch) => kind !== 'merge' || branch !== preview.branch);
  return (
    <>
      {command && <pre className="output">{revealed(command)}</pre>}
      {request && (
        <div className="card padded stack tight">
          <p className="small soft">{t('pullRequest', { base: request.base })}</p>
          <strong className="prose">{request.title}</strong>
          {request.body && <Markdown text={request.body} />}
        </div>
      )}
      {status === 'pending' && unlanded.length > 0 && (
        <p className="row wrap small soft">
          {t('unlanded')}
          {unlanded.map((branch) => (
            <code key={branch} className="chip">
              {branch}
            </code>
          ))}
        </p>
      )}
      {commits.length > 0 && <Commits commits={commits} />}
      {preview.squash && <p className="small soft">{t('squashed')}</p>}
    </>
  );
}

/** The check and the diff. Both come from the repository, and neither from a member's words. */
export function Evidence({ project, approval }: { project: string; approval: Approval }): ReactNode {
  const t = useWords();
  const { kind, objective, preview } = approval;
  const { command, check, files, diff, overwrites } = preview;
  return (
    <>
      {check ? <Check {...check} /> : kind === 'merge' && <p className="small soft">{t('noCheck')}</p>}
      {preview.truncated && (!preview.details || preview.more_commits) && (
        <Notice tone="attention">{t('truncated')}</Notice>
      )}
      {files.length > 0 ? (
        <Diff change={preview} place={{ project, objective }} />
      ) : (
        (diff || overwrites) && <Diff signed={diff} path={command ?? ''} overwrites={overwrites} />
      )}
    </>
  );
}

type CheckProps = NonNullable<Preview['check']> & { branch?: string; startsOpen?: boolean };

export function Check({ command, passed, output, branch, startsOpen = !passed }: CheckProps): ReactNode {
  const summary = (
    <>
      <StatusIcon status={passed ? 'done' : 'failed'} />
      <strong className="figure">{useWords()(passed ? 'passed' : 'failed')}</strong>
      {branch && <span className="clip soft">{branch}</span>}
      <code className="chip clip">{command}</code>
    </>
  );
  return (
    <Fold className="check" summary={summary} startsOpen={startsOpen}>
      <pre className="output">{output}</pre>
    </Fold>
  );
}

export function Commits({ commits }: { commits: Commit[] }): ReactNode {
  return (
    <div className="stack tight">
      <h3>{useWords()('commits', { n: commits.length })}</h3>
      <ol className="card rows dense">
        {commits.map(({ sha, author, subject }) => (
          <li key={sha} className="line">
            <GitCommitHorizontal className="soft" />
            <span className="grow">
              {subject} <span className="small soft author">{author}</span>
            </span>
            <code className="soft figure" title={sha}>
              {sha.slice(0, 7)}
            </code>
          </li>
        ))}
      </ol>
    </div>
  );
}
