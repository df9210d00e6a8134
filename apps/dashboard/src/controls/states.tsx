import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/request.ts';
import { useTerms } from '../language/terms.ts';
import { reconnecting } from '../live/connection.ts';
import { useCell } from '../state/cell.ts';
import { Button } from './button.tsx';

export type Tone = 'plain' | 'accent' | 'good' | 'attention' | 'bad';

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  /** The children report a later read's failure themselves. */
  saysWhenStale?: boolean;
  children: (data: Data) => ReactNode;
}

/** What was read once stays on the page when a later read fails, under a notice. A lost connection has its own. */
export function Loaded<Data>({ query, saysWhenStale, children }: LoadedProps<Data>): ReactNode {
  const t = useTerms();
  const isAway = useCell(reconnecting);
  const { data, error } = query;
  const retry = <Button onClick={() => query.refetch()}>{t('retry')}</Button>;
  if (data === undefined) return error ? <Problem error={error} action={retry} /> : <Loading />;
  return (
    <>
      {!isAway && !saysWhenStale && <Problem error={error} lead={t('stale')} action={retry} />}
      {children(data)}
    </>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label={useTerms()('loading')}>
      <i />
      <i />
      <i />
    </div>
  );
}

export function Problem({
  error,
  lead,
  action,
}: {
  error: Error | null;
  lead?: string;
  action?: ReactNode;
}): ReactNode {
  const t = useTerms();
  if (!error) return null;
  return (
    <Notice tone="bad" role="alert" action={action}>
      {lead && `${lead} `}
      {error instanceof ApiError && error.status === 0 ? t('unreachable') : error.message}
    </Notice>
  );
}

interface NoticeProps {
  tone: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, icon: Icon = CircleAlert, role, action, children }: NoticeProps): ReactNode {
  return (
    <div className="notice" data-tone={tone} role={role}>
      <Icon />
      <div className="grow prose">{children}</div>
      {action}
    </div>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  text?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {text && <p className="soft">{text}</p>}
      {children}
    </div>
  );
}
