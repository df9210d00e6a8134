import { randomBytes } from 'node:crypto';
import type { ToolCall } from '@lampson/contracts';
import { jsonObject, parseJson, type CallDelta } from './chunk.ts';

interface Draft {
  id?: string;
  index?: number;
  name?: string;
  arguments: string;
  extra?: Record<string, unknown>;
}

/** Joins tool-call deltas. Providers omit, repeat and reuse both `id` and `index`, so neither decides alone. */
export class CallAssembly {
  readonly #drafts: Draft[] = [];
  readonly #byId = new Map<string, Draft>();
  readonly #byIndex = new Map<number, Draft>();

  add(delta: CallDelta): void {
    const { id, function: part, extra_content } = delta;
    let draft = this.#candidateFor(delta);
    if (!draft || startsAnother(delta, draft)) {
      draft = { arguments: '' };
      this.#drafts.push(draft);
    }
    draft.id ??= id;
    draft.index ??= delta.index ?? undefined;
    draft.name ??= part?.name;
    draft.arguments += part?.arguments ?? '';
    if (extra_content) draft.extra = { extra_content };
    if (draft.id) this.#byId.set(draft.id, draft);
    if (draft.index !== undefined) this.#byIndex.set(draft.index, draft);
  }

  /** `cut` says that the output cap ended the reply, which can only have hit its last call. */
  finish(cut: boolean): ToolCall[] {
    const drafts = this.#drafts.filter((draft) => draft.id ?? draft.name ?? draft.arguments);
    const taken = new Set<string>();
    return drafts.map((draft, position) => {
      const id = draft.id && /^[!-~]+$/.test(draft.id) && !taken.has(draft.id) ? draft.id : newCallId();
      taken.add(id);
      const verdict = judgeArguments(draft, cut && position === drafts.length - 1);
      return { id, name: draft.name ?? '', ...verdict, ...(draft.extra && { extra: draft.extra }) };
    });
  }

  #candidateFor({ id, index }: CallDelta): Draft | undefined {
    const sameId = id === undefined ? undefined : this.#byId.get(id);
    if (typeof index !== 'number') return sameId ?? this.#drafts.at(-1);
    return sameId?.index === index ? sameId : this.#byIndex.get(index);
  }
}

/** Only a delta with a name can open a call, but Kimi repeats the name on every delta of one. */
function startsAnother({ id, index, function: part }: CallDelta, draft: Draft): boolean {
  if (!part?.name || !draft.name) return false;
  if (id && draft.id && id !== draft.id) return true;
  if (part.name !== draft.name) return true;
  if (id && typeof index === 'number') return false;
  return !!part.arguments?.startsWith('{') && draft.arguments.endsWith('}') && isJsonObject(draft.arguments);
}

function judgeArguments(draft: Draft, cut: boolean): Pick<ToolCall, 'arguments' | 'broken'> {
  // Gateways send nothing for a call without parameters. So does a model that the cap stopped right after the name.
  const written = !cut && ['', 'null'].includes(draft.arguments.trim()) ? '{}' : draft.arguments;
  if (draft.name && isJsonObject(written)) return { arguments: written };
  return { arguments: draft.arguments, broken: cut ? 'cut' : 'invalid' };
}

function isJsonObject(source: string): boolean {
  return jsonObject.safeParse(parseJson(source)).success;
}

function newCallId(): string {
  return `call_${randomBytes(8).toString('hex')}`;
}
