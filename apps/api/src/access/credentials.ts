import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { findSession, issuePass, personWithToken, spendPairing } from '@lampson/store';
import type { ApiOptions } from '../api-options.ts';
import type { PersonCaller } from './caller.ts';

export const PREFIXES = { key: 'lk_', person: 'lp_', pairing: 'lq_', session: 'ls_' } as const;
const LIFE_SECONDS = { pairing: 10 * 60, session: 90 * 86_400 };

export function newSecret(kind: keyof typeof PREFIXES): string {
  return PREFIXES[kind] + randomBytes(24).toString('hex');
}

/** Secrets are random and long, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export interface Pass {
  secret: string;
  expiresAt: Date;
}

/** Tells which person a token or a cookie stands for, and issues cookies and pairing codes. */
export class Credentials {
  constructor(private readonly options: Pick<ApiOptions, 'store' | 'personToken'>) {}

  async ofToken(token: string): Promise<PersonCaller | undefined> {
    const { store, personToken } = this.options;
    const hash = hashOf(token);
    if (timingSafeEqual(Buffer.from(hash), Buffer.from(hashOf(personToken)))) return { kind: 'person', person: null };
    const person = token.startsWith(PREFIXES.person) ? await personWithToken(store, hash) : undefined;
    return person && { kind: 'person', person };
  }

  async ofCookie(cookie: string): Promise<PersonCaller | undefined> {
    const session = this.passHash(cookie);
    const found = await findSession(this.options.store, session);
    return found && { kind: 'person', person: found.person, session };
  }

  /** A cookie in exchange for a person's token, or for a pairing code, which is then spent. */
  async signIn(token: string): Promise<Pass | undefined> {
    const caller = await this.ofToken(token);
    if (caller) return this.issue('session', caller.person?.id ?? null);
    const pairing = await spendPairing(this.options.store, this.passHash(token));
    return pairing && this.issue('session', pairing.personId);
  }

  async issue(kind: keyof typeof LIFE_SECONDS, personId: number | null): Promise<Pass> {
    const pass = { secret: newSecret(kind), expiresAt: new Date(Date.now() + LIFE_SECONDS[kind] * 1000) };
    await issuePass(this.options.store, {
      hash: this.passHash(pass.secret),
      kind,
      personId,
      expiresAt: pass.expiresAt,
    });
    return pass;
  }

  /** Keyed with the installation's token, so that changing it signs every browser out. */
  private passHash(secret: string): string {
    return createHmac('sha256', this.options.personToken).update(secret).digest('hex');
  }
}
