import { type Subscription, subscriptionSchema } from '@lampson/contracts';
import { RequestError } from '@lampson/store';
import { z } from 'zod';

const EXAMPLE = 'Send {"project": "<slug or name>", "after": 0}, and leave `project` out for all projects.';

/** `?project=shop&after=12`, or `?after={"shop-1a2b3c4d":12}`. Null when the URL asks for nothing. */
export function subscriptionInUrl(url: string): Subscription | null {
  const query = new URL(url, 'ws://host').searchParams;
  const [project, after] = [query.get('project'), query.get('after')];
  return project === null && after === null ? null : checked({ project, after: after ? parsed(after) : null });
}

/** The fields may stand alone, or under `data` as Nest's clients send them, or under `subscribe`. */
export function subscriptionInMessage(text: string): Subscription {
  const message = parsed(text);
  const { data, subscribe } = Object(message) as Record<string, unknown>;
  if (typeof subscribe === 'string') return checked({ ...(message as object), project: subscribe });
  return checked(data ?? subscribe ?? message);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError('invalid', `${JSON.stringify(text.slice(0, 60))} is not JSON. ${EXAMPLE}`);
  }
}

function checked(fields: unknown): Subscription {
  const { data, error } = subscriptionSchema.safeParse(fields);
  if (error) throw new RequestError('invalid', `${z.prettifyError(error)}\n${EXAMPLE}`);
  return data;
}
