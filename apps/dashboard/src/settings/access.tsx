import type { AccessResponse } from '@lampson/contracts';
import { useMutation, useQuery } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { read, request } from '../api/request.ts';
import { Button } from '../controls/button.tsx';
import { TextField } from '../controls/fields.tsx';
import { Form, type Typed } from '../controls/form.tsx';
import { Loaded, Notice, Problem } from '../controls/states.tsx';
import { useTerms } from '../language/terms.ts';
import { useWords } from './words.ts';

export function People(): ReactNode {
  const t = useWords();
  const term = useTerms();
  const query = useQuery({ queryKey: ['people'], queryFn: () => read<AccessResponse<'people'>>('/v1/people') });
  const [secret, setSecret] = useState({ about: '', value: '' });
  const pairing = useMutation({
    mutationFn: (person: string) => request<AccessResponse<'pairing'>>('POST', '/v1/pairings', { person }),
    onSuccess: ({ url }) => setSecret({ about: t('pairText'), value: url }),
  });
  const add = async (typed: Typed): Promise<void> => {
    const person = { name: typed('name'), git_email: typed('email') || null };
    const { token } = await request<AccessResponse<'addedPerson'>>('POST', '/v1/people', person);
    setSecret({ about: t('once'), value: token });
  };
  return (
    <div className="stack">
      <p className="soft">{t('peopleText')}</p>
      <Loaded query={query}>
        {({ people }) =>
          people.map(({ name, git }) => (
            <Credential key={name} name={name} detail={git.email} path={`/v1/people/${encodeURIComponent(name)}`}>
              <Button onClick={() => pairing.mutate(name)}>{t('pair')}</Button>
            </Credential>
          ))
        }
      </Loaded>
      <Problem error={pairing.error} />
      <Secret {...secret} />
      <Form resets onSubmit={add} actions={<Button type="submit">{t('addPerson')}</Button>}>
        <div className="pair long">
          <TextField required name="name" label={term('name')} />
          <TextField type="email" name="email" label={t('email')} />
        </div>
      </Form>
    </div>
  );
}

export function Keys(): ReactNode {
  const t = useWords();
  const term = useTerms();
  const query = useQuery({ queryKey: ['keys'], queryFn: () => read<AccessResponse<'keys'>>('/v1/keys') });
  const [secret, setSecret] = useState('');
  const add = async (typed: Typed): Promise<void> => {
    const wanted = {
      name: typed('name'),
      agents: typed('agents').match(/[^\s,]+/g),
      rate: Number(typed('rate')) || null,
    };
    setSecret((await request<AccessResponse<'addedKey'>>('POST', '/v1/keys', wanted)).key);
  };
  return (
    <div className="stack">
      <p className="soft">{t('keysText')}</p>
      <Loaded query={query}>
        {({ keys }) =>
          keys.map(({ id, name, prefix, agents, rate }) => (
            <Credential
              key={id}
              name={name || prefix}
              detail={`${prefix}… · ${agents.join(', ') || t('allAgents')} · ${t('perMinute', { n: rate })}`}
              path={`/v1/keys/${id}`}
            />
          ))
        }
      </Loaded>
      <Secret about={t('once')} value={secret} />
      <Form resets onSubmit={add} actions={<Button type="submit">{t('addKey')}</Button>}>
        <div className="pair long">
          <TextField required name="name" label={term('name')} />
          <TextField name="agents" label={t('agents')} placeholder={t('allAgents')} />
          <TextField type="number" min={1} name="rate" label={t('rate')} />
        </div>
      </Form>
    </div>
  );
}

/** Revoking takes two presses, as it cannot be undone. */
function Credential(props: { name: string; detail: string; path: string; children?: ReactNode }): ReactNode {
  const t = useWords();
  const [sure, setSure] = useState(false);
  const revoking = useMutation({ mutationFn: () => request('DELETE', props.path) });
  return (
    <>
      <div className="card line row wrap">
        <span className="line-words">
          <strong>{props.name}</strong>
          <span className="small soft">{props.detail}</span>
        </span>
        {!sure && props.children}
        <Button look="danger" onBlur={() => setSure(false)} onClick={() => (sure ? revoking.mutate() : setSure(true))}>
          {sure ? t('revokeIt', { name: props.name }) : t('revoke')}
        </Button>
      </div>
      <Problem error={revoking.error} />
    </>
  );
}

function Secret({ about, value }: { about: string; value: string }): ReactNode {
  if (!value) return null;
  return (
    <Notice tone="accent" icon={KeyRound} role="status">
      <TextField code readOnly label={about} value={value} onFocus={({ target }) => target.select()} />
    </Notice>
  );
}
