import type { Webhook } from '@lampson/contracts';
import { isNotNull, sql } from 'drizzle-orm';
import { notifications, webhookSettings } from '../schema/index.ts';
import { seal, unseal } from '../settings/sealing.ts';
import type { Store } from '../store.ts';

export interface WebhookSettings {
  /** Null also when it was sealed under another secret. */
  saved: Webhook | null;
  apiUrl: string | null;
}

export async function readWebhookSettings({ db }: Store, secret: string): Promise<WebhookSettings> {
  const [row] = await db.select().from(webhookSettings);
  const saved = row?.sealed && unseal(row.sealed, secret);
  return { saved: saved ? (JSON.parse(saved) as Webhook) : null, apiUrl: row?.apiUrl ?? null };
}

/** What failed at the old address is tried at the new one at once. */
export async function saveWebhook(store: Store, secret: string, webhook: Webhook | null): Promise<void> {
  await change(store, { sealed: webhook && seal(JSON.stringify(webhook), secret) });
  await store.db
    .update(notifications)
    .set({ dueAt: sql`now()`, attempts: 0, problem: null })
    .where(isNotNull(notifications.problem));
}

export function recordApiUrl(store: Store, apiUrl: string): Promise<void> {
  return change(store, { apiUrl });
}

async function change({ db }: Store, set: typeof webhookSettings.$inferInsert): Promise<void> {
  await db.insert(webhookSettings).values(set).onConflictDoUpdate({ target: webhookSettings.id, set });
}
