import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runningPostgresUrl, startPrivatePostgres } from '../postgres/index.ts';
import { claimHome, type Settings, statePath } from '../settings/index.ts';

/** The address of this home's database, or null when it has none yet. One that is not running is started for `opened`. */
export async function homeDatabase(settings: Settings, opened: AsyncDisposableStack): Promise<string | null> {
  const folder = statePath(settings.home, 'postgres');
  const url = settings.databaseUrl ?? runningPostgresUrl(folder);
  if (url || !existsSync(join(folder, 'data'))) return url;
  opened.defer(claimHome(settings.home));
  return opened.adopt(await startPrivatePostgres(folder), (server) => server.close()).url;
}
