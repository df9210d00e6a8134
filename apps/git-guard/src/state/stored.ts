import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A value in a JSON file that only the guard writes. A killed guard leaves the old value or the new one. */
export class Stored<Value> {
  private current: Value;

  constructor(
    private readonly path: string,
    initial: Value,
  ) {
    this.current = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Value) : initial;
  }

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(`${this.path}.new`, JSON.stringify(value));
    renameSync(`${this.path}.new`, this.path);
    this.current = value;
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.current, ...changes });
  }
}
