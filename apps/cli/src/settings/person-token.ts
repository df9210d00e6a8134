import { statePath, type Settings } from './settings.ts';
import { keptSecret } from './private-files.ts';

/** The person's credential: `LAMPSON_WEB_TOKEN`, or else the one that this home generated on its first start. */
export function personToken(settings: Settings): string {
  return settings.webToken ?? keptSecret(statePath(settings.home, 'token'));
}

/** Encrypts the model key that is saved in Postgres. Services share the guard's token, and one process has a file. */
export function sealingSecret(settings: Settings): string {
  return settings.guardToken ?? keptSecret(statePath(settings.home, 'secret'));
}
