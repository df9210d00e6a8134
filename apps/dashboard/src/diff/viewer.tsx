import type { Preview } from '@lampson/contracts';
import { type ReactNode, useId, useMemo } from 'react';
import { Fold } from '../controls/folds.tsx';
import { dictionary } from '../language/dictionary.ts';
import { type FileChange, filesOfPatch, linesOf, linesOfEdit } from './changes.ts';
import { Lines } from './lines.tsx';
import { revealed } from './revealed.ts';

export type DiffProps =
  | { patch: string; files: Preview['files'] }
  | { path: string; before: string; after: string }
  | { path: string; signed: string };

const useWords = dictionary({
  files: ['{n} {n|file|files} changed', '{n} {n|archivo cambiado|archivos cambiados}'],
  added: ['New', 'Nuevo'],
  deleted: ['Deleted', 'Eliminado'],
  mode: ['Mode {mode}', 'Modo {mode}'],
  noText: [
    'No text to show: the file is binary or empty, or only its mode changed.',
    'No hay texto que mostrar: el archivo es binario o está vacío, o solo cambió su modo.',
  ],
});

export function Viewer(props: DiffProps): ReactNode {
  if ('patch' in props) return <Patch {...props} />;
  const lines = 'signed' in props ? linesOf(props.signed.split('\n')) : linesOfEdit(props.before, props.after);
  return (
    <div className="diff-file">
      <Lines lines={lines} path={props.path} />
    </div>
  );
}

function Patch({ patch, files }: { patch: string; files: Preview['files'] }): ReactNode {
  const t = useWords();
  const id = useId();
  const changes = useMemo(() => filesOfPatch(patch), [patch]);
  const places = new Map(changes.map(({ path }, index) => [path, index]));
  const total = (of: 'add' | 'del'): number => files.reduce((sum, file) => sum + file[of], 0);
  return (
    <div className="stack tight">
      <div className="row">
        <h3>{t('files', { n: files.length })}</h3>
        <Counts add={total('add')} del={total('del')} />
      </div>
      <div className="card rows dense">
        {files.map(({ path, add, del }) => (
          <button
            key={path}
            type="button"
            className="line"
            disabled={!places.has(path)}
            onClick={() => document.getElementById(`${id}-${places.get(path)}`)?.scrollIntoView()}
          >
            <code className="grow prose">{revealed(path)}</code>
            <Counts add={add} del={del} />
          </button>
        ))}
      </div>
      {changes.map((change, index) => (
        <File key={index} id={`${id}-${index}`} change={change} />
      ))}
    </div>
  );
}

function File({ id, change: { path, fate, mode, lines } }: { id: string; change: FileChange }): ReactNode {
  const t = useWords();
  const count = (kind: string): number => lines.filter((line) => line.kind === kind).length;
  const summary = (
    <>
      <code className="prose">{revealed(path)}</code>
      {fate !== 'changed' && (
        <span className="badge" data-tone={fate === 'added' ? 'good' : 'bad'}>
          {t(fate)}
        </span>
      )}
      {mode && (
        <span className="badge" data-tone="attention">
          {t('mode', { mode })}
        </span>
      )}
      <span className="grow" />
      <Counts add={count('add')} del={count('del')} />
    </>
  );
  return (
    <Fold id={id} className="diff-file" startsOpen summary={summary}>
      {lines.length > 0 ? <Lines lines={lines} path={path} /> : <p className="line soft">{t('noText')}</p>}
    </Fold>
  );
}

function Counts({ add, del }: { add: number; del: number }): ReactNode {
  return (
    <code className="figure">
      <span className="toned" data-tone={add > 0 ? 'good' : 'plain'}>
        +{add}
      </span>{' '}
      <span className="toned" data-tone={del > 0 ? 'bad' : 'plain'}>
        −{del}
      </span>
    </code>
  );
}
