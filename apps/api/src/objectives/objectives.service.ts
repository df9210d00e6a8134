import {
  type Approver,
  DEFAULT_BUDGET_TOKENS,
  type NewObjective,
  type Objective,
  type ObjectiveMessage,
  type ObjectivesQuery,
  type ResponseOf,
  say,
  SOLO_TEAM,
  type TurnSettings,
} from '@lampson/contracts';
import { budgetDay, DEFAULT_AGENT, OrgChart } from '@lampson/rules';
import {
  addObjective,
  decodeUploads,
  listObjectives,
  loadObjective,
  messageFromKey,
  type ObjectiveKey,
  type ObjectiveRow,
  type ProjectRow,
  readObjective,
  RequestError,
  retryNow,
  type Store,
  writeInObjective,
} from '@lampson/store';
import { ForbiddenException, Inject, Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.ts';
import { giverOf, requireReach, requireScope, scopeOf } from '../access/key-limits.ts';
import { SETTINGS, STORE } from '../api-options.ts';
import { because } from '../http/error-words.ts';
import { TeamsService } from '../teams/teams.service.ts';

const LONGEST_IDEMPOTENCY_KEY = 255;

@Injectable()
export class ObjectivesService {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: () => TurnSettings,
    private readonly teams: TeamsService,
  ) {}

  async add(caller: Caller, project: ProjectRow, body: NewObjective, idempotencyKey?: string): Promise<Objective> {
    if (body.team && body.agent) throw new RequestError('invalid', say('objectives.teamOrAgent'));
    if (idempotencyKey && idempotencyKey.length > LONGEST_IDEMPOTENCY_KEY) {
      throw new RequestError('invalid', say('objectives.idempotencyKeyTooLong', { most: LONGEST_IDEMPOTENCY_KEY }));
    }
    const earlier =
      typeof body.follows === 'number'
        ? await loadObjective(this.store.db, await this.within(caller, project, body.follows))
        : null;
    const who = body.team || body.agent || !earlier ? body : takerOf(earlier);
    if (!who.team) requireScope(caller, who.agent || DEFAULT_AGENT.id);
    const team = await this.teams.ready(project, who);
    requireScope(caller, new OrgChart(team).lead);
    const key = await addObjective(this.store, project.id, {
      team,
      text: body.text,
      files: decodeUploads(body.attachments),
      budgetTokens: body.budget_tokens ?? DEFAULT_BUDGET_TOKENS,
      budgetDollars: body.budget_dollars ?? 0,
      roundSeconds: body.round_seconds,
      follows: body.follows,
      idempotencyKey: idempotencyKey || undefined,
      ...(caller.kind === 'key'
        ? { key: caller.key }
        : { person: caller.person, ...(body.preapprove && { preapproved: true, approver: caller.person }) }),
    });
    return this.read(key);
  }

  list(caller: Caller, project: ProjectRow, query: ObjectivesQuery): Promise<Objective[]> {
    return listObjectives(
      this.store,
      project.id,
      { ...query, leads: scopeOf(caller), keyId: giverOf(caller) },
      this.today(),
    );
  }

  /** The objective, provided that it is within the caller's scope. */
  async within(caller: Caller, project: ProjectRow, number: number): Promise<ObjectiveKey> {
    const key = { projectId: project.id, number };
    if (caller.kind === 'key') requireReach(caller, await loadObjective(this.store.db, key));
    return key;
  }

  read(key: ObjectiveKey): Promise<Objective> {
    return readObjective(this.store, key, this.today());
  }

  /** Makes a change, and gives the objective as it then is. */
  async after(key: ObjectiveKey, change: (store: Store, key: ObjectiveKey) => Promise<void>): Promise<Objective> {
    await change(this.store, key);
    return this.read(key);
  }

  async retry(key: ObjectiveKey, person: Approver | null): Promise<ResponseOf<'retried'>> {
    const retried = await retryNow(this.store, key, person);
    return { ...(await this.read(key)), retried };
  }

  async write(caller: Caller, key: ObjectiveKey, mail: ObjectiveMessage): Promise<ResponseOf<'delivery'>> {
    if (caller.kind !== 'key') return writeInObjective(this.store, key, mail, caller.person);
    const { lead } = await loadObjective(this.store.db, key);
    if (mail.recipient && mail.recipient !== lead)
      throw new ForbiddenException(because(say('ongoing.appsWriteToLead', { lead })));
    return messageFromKey(this.store, key, caller.key.name, mail);
  }

  private today(): string {
    return budgetDay(new Date(), this.settings().timeZone);
  }
}

function takerOf({ team, lead }: ObjectiveRow): Pick<NewObjective, 'team' | 'agent'> {
  return team.id === SOLO_TEAM ? { agent: lead } : { team: team.id };
}
