import type { SavedModel, SavedSettings } from '@lampson/contracts';
import { savedSettings } from '../schema/index.ts';
import { prepared } from '../statement.ts';
import type { Store } from '../store.ts';
import { seal, unseal } from './sealing.ts';

/** `secret` is kept outside Postgres, so a copy of the database gives no key away. */
export async function readSavedSettings({ db }: Store, secret: string): Promise<SavedSettings> {
  const [row] = await prepared(db.select().from(savedSettings));
  const dailyTokens = row?.dailyTokens ?? null;
  if (!row?.model) return { model: null, dailyTokens };
  const { sealedKey, sealedHeaders, ...model } = row.model;
  const json = sealedHeaders && unseal(sealedHeaders, secret);
  const headers = typeof json === 'string' ? (JSON.parse(json) as Record<string, string>) : json;
  return { model: { ...model, apiKey: sealedKey && unseal(sealedKey, secret), headers }, dailyTokens };
}

/** What `change` leaves out stays as it is. */
export async function saveSettings({ db }: Store, secret: string, change: Partial<SavedSettings>): Promise<void> {
  const sealed = ({ apiKey, headers, ...model }: SavedModel): typeof savedSettings.$inferInsert.model => ({
    ...model,
    sealedKey: apiKey ? seal(apiKey, secret) : undefined,
    sealedHeaders: headers ? seal(JSON.stringify(headers), secret) : undefined,
  });
  const set = { id: true, model: change.model && sealed(change.model), dailyTokens: change.dailyTokens };
  await db.insert(savedSettings).values(set).onConflictDoUpdate({ target: savedSettings.id, set });
}
