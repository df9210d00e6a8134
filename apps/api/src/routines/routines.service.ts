import {
  type Approver,
  type NewRoutine,
  type PageQuery,
  type Routine,
  type RoutineChange,
  type RoutineResponse,
  type RoutineRun,
  type RoutineRunsQuery,
  type RoutineTimesQuery,
} from '@lampson/contracts';
import {
  addRoutine,
  comingTimes,
  type Editor,
  editRoutine,
  listRoutines,
  listRuns,
  type ProjectRow,
  readRoutine,
  readSchedule,
  removeRoutine,
  runNow,
  zoneOf,
} from '@lampson/store';
import { Inject, Injectable } from '@nestjs/common';
import { type ApiOptions, OPTIONS } from '../api-options.ts';
import { SettingsService } from '../setup/settings.service.ts';
import { TeamsService } from '../teams/teams.service.ts';

@Injectable()
export class RoutinesService {
  constructor(
    @Inject(OPTIONS) private readonly options: ApiOptions,
    private readonly teams: TeamsService,
    private readonly settings: SettingsService,
  ) {}

  async add(person: Approver | null, project: ProjectRow, fields: NewRoutine): Promise<Routine> {
    await this.requireTaker(project, fields);
    const { id } = await addRoutine(this.options.store, project.id, fields, this.editor(person));
    return this.read(project, id);
  }

  list(project: ProjectRow, page: PageQuery): Promise<Routine[]> {
    return listRoutines(this.options.store, project.id, page, this.options.routineClock());
  }

  read(project: ProjectRow, id: number): Promise<Routine> {
    return readRoutine(this.options.store, { projectId: project.id, id }, this.options.routineClock());
  }

  runs(project: ProjectRow, id: number, query: RoutineRunsQuery): Promise<RoutineRun[]> {
    return listRuns(this.options.store, { projectId: project.id, id }, query);
  }

  async change(person: Approver | null, project: ProjectRow, id: number, change: RoutineChange): Promise<Routine> {
    if (change.team || change.agent) await this.requireTaker(project, change);
    await editRoutine(this.options.store, { projectId: project.id, id }, change, this.editor(person));
    return this.read(project, id);
  }

  async remove(person: Approver | null, project: ProjectRow, id: number): Promise<Routine> {
    const { store, guard, log } = this.options;
    const routine = await this.read(project, id);
    await removeRoutine(store, { projectId: project.id, id }, this.editor(person));
    await guard
      .forgetRoutine({ project: project.path, routine: id })
      .catch((error: unknown) => log.warn({ err: error, routine: id }, "The home of a removed routine's `if` stays"));
    return { ...routine, enabled: false, next: [] };
  }

  async run(person: Approver | null, project: ProjectRow, id: number): Promise<RoutineResponse<'ran'>> {
    const { store, guard, routineClock: clock } = this.options;
    const secrets = (): Promise<string[]> => this.settings.secrets();
    const runId = await runNow({ store, guard, clock, secrets }, { projectId: project.id, id }, person);
    const [run] = await this.runs(project, id, { before: runId + 1, limit: 1 });
    if (!run) throw new Error('A run that was just recorded is not there');
    return { ...(await this.read(project, id)), run };
  }

  times({ when, tz }: RoutineTimesQuery): RoutineResponse<'times'> {
    const now = this.options.routineClock();
    const timeZone = zoneOf(tz, this.options.settings().timeZone);
    const times = comingTimes({ schedule: readSchedule(when, timeZone, now), timeZone, phrase: when }, now);
    return { tz: timeZone, next: times.map((time) => Number(time) / 1000) };
  }

  /** Both at once are refused later, whether or not they exist. */
  private async requireTaker(project: ProjectRow, who: Pick<NewRoutine, 'team' | 'agent'>): Promise<void> {
    if (!(who.team && who.agent)) await this.teams.ready(project, who);
  }

  private editor(person: Approver | null): Editor {
    return { person, timeZone: this.options.settings().timeZone, clock: this.options.routineClock };
  }
}
