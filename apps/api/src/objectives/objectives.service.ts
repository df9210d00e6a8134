import {
  DEFAULT_BUDGET_TOKENS,
  type NewObjective,
  type Objective,
  type ObjectivesQuery,
  type TurnSettings,
} from '@lampson/contracts';
import { budgetDay } from '@lampson/rules';
import {
  addObjective,
  listObjectives,
  type ObjectiveKey,
  type ProjectRow,
  readObjective,
  Rejection,
  type Store,
} from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { SETTINGS, STORE } from '../api-options.ts';
import { TeamsService } from '../teams/teams.service.ts';

const LONGEST_IDEMPOTENCY_KEY = 255;

@Injectable()
export class ObjectivesService {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(SETTINGS) private readonly settings: () => TurnSettings,
    private readonly teams: TeamsService,
  ) {}

  async add(project: ProjectRow, body: NewObjective, idempotencyKey?: string): Promise<Objective> {
    if (body.team && body.agent) throw new Rejection('invalid', 'Give `team` or `agent`, not both.');
    if (idempotencyKey && idempotencyKey.length > LONGEST_IDEMPOTENCY_KEY) {
      throw new Rejection('invalid', `An Idempotency-Key has at most ${LONGEST_IDEMPOTENCY_KEY} characters.`);
    }
    const key = await addObjective(this.store, project.id, {
      team: await this.teams.ready(project, body),
      text: body.text,
      budgetTokens: body.budget_tokens ?? DEFAULT_BUDGET_TOKENS,
      roundSeconds: body.round_seconds,
      idempotencyKey: idempotencyKey || undefined,
    });
    return this.read(key);
  }

  list(project: ProjectRow, query: ObjectivesQuery): Promise<Objective[]> {
    return listObjectives(this.store, project.id, query, this.today());
  }

  read(key: ObjectiveKey): Promise<Objective> {
    return readObjective(this.store, key, this.today());
  }

  /** Makes a change, and gives the objective as it then is. */
  async after(key: ObjectiveKey, change: (store: Store, key: ObjectiveKey) => Promise<void>): Promise<Objective> {
    await change(this.store, key);
    return this.read(key);
  }

  private today(): string {
    return budgetDay(new Date(), this.settings().timeZone);
  }
}
