import type { Project } from '@lampson/contracts';
import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { useInbox } from '../api/installation-queries.ts';
import { useTerms } from '../language/terms.ts';
import { projectAddress } from './addresses.ts';
import { useWords } from './words.ts';

interface Crumb {
  label: string;
  href: string;
}

interface PageProps {
  title: string;
  trail?: Crumb[];
  /** Stands under the title. */
  about?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, trail = [], about, actions, narrow, children }: PageProps): ReactNode {
  const t = useWords();
  const waiting = useInbox().data?.length;
  useEffect(() => {
    document.title = `${waiting ? `⚑ ${waiting} · ` : ''}${title} · Lampson`;
  }, [title, waiting]);
  return (
    <div className={narrow ? 'sections narrow' : 'sections'}>
      <div className="page-head">
        {trail.length > 0 && (
          <nav className="row trail" aria-label={t('trail')}>
            {trail.map(({ label, href }) => (
              <Fragment key={href}>
                <Link href={href} className="clip">
                  {label}
                </Link>
                <ChevronRight />
              </Fragment>
            ))}
          </nav>
        )}
        <div className="grow">
          <h1>{title}</h1>
          {about && <div className="row wrap soft about">{about}</div>}
        </div>
        {actions && <div className="row wrap">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function useProjectTrail({ name, slug }: Project): Crumb[] {
  return [
    { label: useTerms()('projects'), href: '/' },
    { label: name, href: projectAddress(slug) },
  ];
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
