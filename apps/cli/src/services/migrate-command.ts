import type { Command } from 'commander';
import { loadSettings } from '../settings/index.ts';
import { examples } from '../terminal/arguments.ts';
import { stdout } from '../terminal/screen.ts';

export function registerMigrate(program: Command): void {
  program
    .command('migrate')
    .description("bring the services' database up to date before they start")
    .addHelpText('after', examples('migrate'))
    .action(migrate);
}

async function migrate(): Promise<void> {
  const settings = loadSettings();
  const { databaseUrl } = settings;
  if (!databaseUrl) {
    throw new Error('LAMPSON_DATABASE_URL is not set. Set it to the shared Postgres; `lampson up` migrates its own.');
  }
  const [{ reachStore }, { stderrLog }] = await Promise.all([import('./dependencies.ts'), import('./log.ts')]);
  const store = await reachStore(databaseUrl, stderrLog('migrate', 'warn', settings));
  await store.close();
  stdout.print(`The database at ${new URL(databaseUrl).host} is up to date.`);
}
