import type { ReactNode } from 'react';
import { Notice } from '../controls/states.tsx';
import { useWords } from './words.ts';

export function TermsWarning({ provider }: { provider: string | undefined }): ReactNode {
  const t = useWords();
  if (provider?.trim().toLowerCase() !== 'glm-coding') return null;
  return (
    <Notice tone="attention" role="alert">
      {t('codingPlan')}
    </Notice>
  );
}
