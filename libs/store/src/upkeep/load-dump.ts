import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Project, say, WordedError } from '@lampson/contracts';
import type { TransactionSql } from 'postgres';
import { changeSchema, migrateTo } from '../migrate.ts';
import { savedSettings, webhookSettings } from '../schema/index.ts';
import { seal, unseal } from '../settings/sealing.ts';
import { type Dump, tablesOf } from './dump.ts';

/** How the installation that takes a dump differs from the one that made it. */
export interface Arrival {
  /** Where a project is now. */
  place(project: Project): Project;
  sealing: { was: string; is: string };
}

/** Fills an empty database from a dump and brings it up to date, wholly or not at all. */
export function loadDump(databaseUrl: string, folder: string, dump: Dump, arrival: Arrival): Promise<void> {
  return changeSchema(databaseUrl, async (tx) => {
    if ((await tablesOf(tx)).length > 0) {
      throw new WordedError(say('upkeep.databaseNotEmpty'));
    }
    await migrateTo(tx, dump.schema);
    await withoutForeignKeys(tx, async () => {
      for (const table of dump.tables) {
        const rows = await tx`copy ${tx(table)} from stdin`.writable();
        await pipeline(createReadStream(join(folder, table)), rows);
      }
    });
    for (const [name, value] of Object.entries(dump.sequences)) await tx`select setval(${name}, ${value})`;
    await migrateTo(tx);

    for (const project of await tx<Project[]>`select slug, name, path from projects`) {
      await tx`update projects set ${tx(arrival.place(project), 'slug', 'path')} where slug = ${project.slug}`;
    }
    await reseal(tx, arrival.sealing);
  });
}

/** Tables can then be filled in any order. Adding a key again checks every row. */
async function withoutForeignKeys(tx: TransactionSql, fill: () => Promise<void>): Promise<void> {
  const keys = await tx<{ drop: string; add: string }[]>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
    from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`;
  for (const { drop } of keys) await tx.unsafe(drop);
  await fill();
  for (const { add } of keys) await tx.unsafe(add);
}

/** What an earlier secret had sealed cannot be opened, and stays as it is. */
async function reseal(tx: TransactionSql, { was, is }: Arrival['sealing']): Promise<void> {
  const anew = (sealed?: string): string | undefined => {
    const text = sealed && unseal(sealed, was);
    return text ? seal(text, is) : sealed;
  };
  const [saved] = await tx<(typeof savedSettings.$inferSelect)[]>`select model from saved_settings`;
  if (saved?.model) {
    const { sealedKey, sealedHeaders } = saved.model;
    const model = { ...saved.model, sealedKey: anew(sealedKey), sealedHeaders: anew(sealedHeaders) };
    await tx`update saved_settings set model = ${tx.json(model)}`;
  }

  const [webhook] = await tx<(typeof webhookSettings.$inferSelect)[]>`select sealed from webhook_settings`;
  const sealed = anew(webhook?.sealed ?? undefined);
  if (sealed) await tx`update webhook_settings set sealed = ${sealed}`;
}
