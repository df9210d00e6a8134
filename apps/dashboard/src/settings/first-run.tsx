import type { Installation, StartedDemo } from '@lampson/contracts';
import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { request } from '../api/request.ts';
import { Button } from '../controls/button.tsx';
import { Notice, Problem } from '../controls/states.tsx';
import { objectiveAddress } from '../shell/addresses.ts';
import { Page } from '../shell/page.tsx';
import { ModelForm } from './model-form.tsx';
import { useWords } from './words.ts';

export function FirstRun({ settings }: { settings: Installation }): ReactNode {
  const t = useWords();
  return (
    <Page narrow title={t('welcome')} about={t('welcomeText')}>
      {settings.demo && <DemoOffer />}
      <section className="card padded stack">
        <h2>{t('connect')}</h2>
        <ModelForm settings={settings} />
      </section>
    </Page>
  );
}

export function DemoOffer(): ReactNode {
  const t = useWords();
  const [, navigate] = useLocation();
  const demo = useMutation({
    mutationFn: () => request<StartedDemo>('POST', '/v1/demo', {}),
    onSuccess: ({ project, team, objective }) => navigate(objectiveAddress(project.slug, { team, id: objective })),
  });
  const start = (
    <Button disabled={demo.isPending} onClick={() => demo.mutate()}>
      {t('startDemo')}
    </Button>
  );
  return (
    <>
      <Notice tone="accent" icon={Play} action={start}>
        <h2>{t('demo')}</h2>
        <p className="soft">{t('demoText')}</p>
      </Notice>
      <Problem error={demo.error} />
    </>
  );
}
