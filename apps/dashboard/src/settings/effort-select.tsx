import type { Effort } from '@lampson/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { Select } from '../controls/fields.tsx';
import { useWords } from './words.ts';

const EFFORTS: Effort[] = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

/** The levels keep the names that providers' documents and errors use. */
export function EffortSelect(select: ComponentProps<'select'>): ReactNode {
  const t = useWords();
  return (
    <Select label={t('effort')} hint={t('effortHint')} {...select}>
      <option value="">{t('standard')}</option>
      {EFFORTS.map((effort) => (
        <option key={effort}>{effort}</option>
      ))}
    </Select>
  );
}
