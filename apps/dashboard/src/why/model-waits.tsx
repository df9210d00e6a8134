import type { Reason, SlowCall } from '@lampson/contracts';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { inObjective, objectiveKey, type Place } from '../api/objective-queries.ts';
import { request } from '../api/request.ts';
import { Button } from '../controls/button.tsx';
import { Problem } from '../controls/states.tsx';
import { useFormats } from '../language/formats.ts';
import { refresh } from '../live/refresh.ts';
import { useWords } from './words.ts';

export function canTryNow({ blocker }: Reason): boolean {
  return blocker === 'retry' || blocker === 'rate_limit';
}

/** The second click of a double click is dropped: the first try may have failed by then, and it would make another. */
export function TryNow({ place }: { place: Place }): ReactNode {
  const t = useWords();
  const retry = useMutation({
    mutationFn: () => request('POST', inObjective(place, 'retry'), {}),
    onSettled: () => refresh(objectiveKey(place, 'why')),
  });
  return (
    <>
      <Problem error={retry.error} />
      <Button look="primary" disabled={retry.isPending} onClick={({ detail }) => detail < 2 && retry.mutate()}>
        {t('tryNow')}
      </Button>
    </>
  );
}

export function CallSentence({ call }: { call: SlowCall }): ReactNode {
  const t = useWords();
  const { duration } = useFormats();
  const { member, model, seconds, silent_seconds: silence, writing } = call;
  const facts = { member, model, time: duration(seconds) };
  if (writing) return t('writing', facts);
  return silence === null ? t('silent', facts) : t('fellSilent', { ...facts, silence: duration(silence) });
}
