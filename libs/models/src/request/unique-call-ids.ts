import { SHORT_PLAIN_ID } from '../setup/presets.ts';
import { standInId } from './messages.ts';

/** For an API in which a call's id must be unique in the whole conversation, which another provider's need not be. */
export class UniqueCallIds {
  /** What each id was last sent as. */
  readonly #sent = new Map<string, string>();
  #calls = 0;

  ofCall(id: string): string {
    this.#calls += 1;
    const unique = SHORT_PLAIN_ID.test(id) && !this.#sent.has(id) ? id : standInId(`${this.#calls} ${id}`);
    this.#sent.set(id, unique);
    return unique;
  }

  ofResult(id: string): string {
    return this.#sent.get(id) ?? id;
  }
}
