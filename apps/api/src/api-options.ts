import type { Guard, Log, TurnSettings } from '@lampson/contracts';
import type { Store } from '@lampson/store';

export interface ApiOptions {
  store: Store;
  guard: Guard;
  host: string;
  port: number;
  personToken: string;
  /** Only the time zone is read: the API holds no model key. */
  settings: () => TurnSettings;
  log: Log;
}

export const STORE = Symbol('Store');
export const GUARD = Symbol('Guard');
export const SETTINGS = Symbol('Settings');
