import { Hourglass, ServerOff } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Button } from '../controls/button.tsx';
import { Notice } from '../controls/states.tsx';
import type { Subject } from '../objective/subject.ts';
import { BlockerTitle } from './blocker-title.tsx';
import { useWhy } from './why-query.ts';
import { useWords } from './words.ts';

const WhyDialog = lazy(async () => ({ default: (await import('./why-dialog.tsx')).WhyDialog }));

function useWhyDialog(subject: Subject): [open: () => void, dialog: ReactNode] {
  const [shown, setShown] = useState(false);
  const dialog = <Suspense>{shown && <WhyDialog {...subject} onClose={() => setShown(false)} />}</Suspense>;
  return [() => setShown(true), dialog];
}

export function WhyLink(subject: Subject): ReactNode {
  const [open, dialog] = useWhyDialog(subject);
  return (
    <>
      <button type="button" className="link" onClick={open}>
        {useWords()('why')}
      </button>
      {dialog}
    </>
  );
}

/** Shows, unasked, a standstill that the inbox does not explain. */
export function WhyNotice(subject: Subject): ReactNode {
  const t = useWords();
  const [open, dialog] = useWhyDialog(subject);
  const { working = [], reasons: [first] = [] } = useWhy(subject.place).data ?? {};
  const unexplained = first && working.length === 0 && (first.action.kind !== 'answer' || first.blocker === 'queued');
  const noWorker = first?.blocker === 'no_worker';
  return (
    <>
      {unexplained && (
        <Notice
          tone={noWorker ? 'attention' : 'plain'}
          icon={noWorker ? ServerOff : Hourglass}
          action={<Button onClick={open}>{t('details')}</Button>}
        >
          <strong>
            {!noWorker && first.member && `${first.member}: `}
            <BlockerTitle reason={first} />
          </strong>
        </Notice>
      )}
      {dialog}
    </>
  );
}
