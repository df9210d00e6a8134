import { type Answer, isWhole } from './answer.ts';
import type { Script, ScriptedRequest } from './request.ts';

/** One model call. Several calls in one reply are a list. */
export type Beat = Answer | Script;

/** For each agent its turns, and for each turn its answers in order. */
export type Story = Record<string, Beat[][]>;

export const CLOSING_NOTE = 'Nothing more to do for now.';

/**
 * A script that tells a story. Past the end of a turn, and for a turn or an agent that the story leaves out, it answers
 * with a plain note. An error, a dropped stream or a cut reply takes a place in the list, and the retry gets the next.
 */
export function story(parts: Story): Script {
  const places = new Map<string, { previous: ScriptedRequest; retries: number }>();

  return (request) => {
    const key = `${request.agent} ${request.turn}`;
    const place = places.get(key);
    const retries = place ? place.retries + Number(isRetry(request, place.previous)) : 0;
    places.set(key, { previous: request, retries });

    const beat = parts[request.agent]?.[request.turn - 1]?.[request.step + retries] ?? CLOSING_NOTE;
    return typeof beat === 'function' ? beat(request) : beat;
  };
}

function isRetry(request: ScriptedRequest, { step, answer }: ScriptedRequest): boolean {
  return request.step === step && answer !== undefined && !isWhole(answer);
}
