import {
  type Approver,
  type FileChoice,
  fileChoiceSchema,
  type Guard,
  type KeptFiles,
  keptFilesSchema,
  type ResponseOf,
  responses,
  say,
} from '@lampson/contracts';
import { type ProjectRow, recordTeamChange, type Store } from '@lampson/store';
import { Body, Get, HttpCode, Inject, Post } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from './project-param.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ProjectController('Projects', 'kept-files')
export class KeptFilesController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Get()
  @Answers('The files that are gone from .lampson/, and of which Lampson has a copy', keptFilesSchema)
  list(@InProject() { path }: ProjectRow): Promise<KeptFiles> {
    return this.guard.keptFiles({ project: path });
  }

  @Post('restore')
  @HttpCode(200)
  @Answers('Put files back. One that is there is never replaced', responses.files)
  async restore(
    @InProject() project: ProjectRow,
    @Body({ schema: fileChoiceSchema }) choice: FileChoice,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'files'>> {
    const { files } = await this.guard.restoreFiles({ project: project.path, files: choice.files });
    await this.record(project, 'projects.restored', files, person);
    return { files };
  }

  @Post('discard')
  @HttpCode(200)
  @Answers('Delete the copies of files that are gone', responses.files)
  async discard(
    @InProject() project: ProjectRow,
    @Body({ schema: fileChoiceSchema }) choice: FileChoice,
    @Who() { person }: PersonCaller,
  ): Promise<ResponseOf<'files'>> {
    const { files } = await this.guard.discardFiles({ project: project.path, files: choice.files });
    await this.record(project, 'projects.discarded', files, person);
    return { files };
  }

  private async record(
    project: ProjectRow,
    sentence: 'projects.restored' | 'projects.discarded',
    files: string[],
    person: Approver | null,
  ): Promise<void> {
    if (files.length === 0) return;
    await recordTeamChange(this.store, project, '.lampson', say(sentence, { files: files.join(', ') }), person);
  }
}
