import { useMutation } from '@tanstack/react-query';
import { BookOpen, Flag, LogOut, Settings, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useInbox } from '../api/installation-queries.ts';
import { request, signedOut } from '../api/request.ts';
import { Button } from '../controls/button.tsx';
import { Menu, MenuChoice, MenuItem } from '../controls/menu.tsx';
import { Notice } from '../controls/states.tsx';
import { useTerms } from '../language/terms.ts';
import { useCell } from '../state/cell.ts';
import { panel } from '../state/panels.ts';
import { language, LANGUAGES, theme, THEMES } from '../state/preferences.ts';
import logo from './logo.svg';
import { useWords } from './words.ts';

export function Header(): ReactNode {
  const t = useWords();
  const term = useTerms();
  const [location] = useLocation();
  const signOut = useMutation({
    mutationFn: () => request('DELETE', '/v1/session'),
    onSuccess: () => signedOut.set(true),
  });
  return (
    <header className="header">
      <div className="row">
        <Link href="/" className="row brand" aria-label="Lampson">
          <img src={logo} alt="" width={22} height={22} />
          <strong className="wide-only">Lampson</strong>
        </Link>
        <nav className="row grow" aria-label={t('sections')}>
          <Link href="/" className="wide-only" aria-current={location === '/' ? 'page' : undefined}>
            {term('projects')}
          </Link>
          <Link href="/equipos" aria-current={location === '/equipos' ? 'page' : undefined}>
            {term('teams')}
          </Link>
        </nav>
        <Button onClick={() => panel.set({ kind: 'new-team' })}>{t('plusTeam')}</Button>
        <InboxButton />
        <Preferences onSignOut={() => signOut.mutate()} />
      </div>
      {signOut.isError && (
        <Notice tone="bad" role="alert" action={<Button onClick={signOut.reset}>{term('close')}</Button>}>
          {t('stillSignedIn')}
        </Notice>
      )}
    </header>
  );
}

function InboxButton(): ReactNode {
  const t = useWords();
  const items = useInbox().data ?? [];
  return (
    <Button
      icon={Flag}
      data-tone={items.length > 0 ? 'attention' : undefined}
      aria-label={t('inboxCount', { n: items.length })}
      onClick={() => panel.set({ kind: 'inbox', item: items[0]?.id })}
    >
      <span className="wide-only">{t('inbox')}</span>{' '}
      {items.length > 0 && <strong className="figure">{items.length}</strong>}
    </Button>
  );
}

function Preferences({ onSignOut }: { onSignOut: () => void }): ReactNode {
  const t = useWords();
  const term = useTerms();
  return (
    <Menu icon={SlidersHorizontal} label={t('preferences')}>
      <MenuChoice
        label={t('language')}
        choices={LANGUAGES}
        chosen={useCell(language)}
        nameOf={(id) => t(id)}
        onChoose={language.set}
      />
      <MenuChoice
        label={t('theme')}
        choices={THEMES}
        chosen={useCell(theme)}
        nameOf={(id) => t(id)}
        onChoose={theme.set}
      />
      <MenuItem icon={Settings} label={term('settings')} onSelect={() => panel.set({ kind: 'settings' })} />
      <MenuItem icon={BookOpen} label="API" onSelect={() => location.assign('/docs')} />
      <MenuItem icon={LogOut} label={t('signOut')} onSelect={onSignOut} />
    </Menu>
  );
}
