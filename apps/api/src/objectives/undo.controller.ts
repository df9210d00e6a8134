import { type Guard, type Objective, objectiveSchema, type UndoPreview, undoPreviewSchema } from '@lampson/contracts';
import { previewUndo, type ProjectRow, type Store, undoObjective } from '@lampson/store';
import { Get, Inject, Post } from '@nestjs/common';
import { type PersonCaller, Who } from '../access/caller.ts';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { ObjectiveId } from './objectives.controller.ts';
import { ObjectivesService } from './objectives.service.ts';

@ProjectController('Objectives', 'objectives/:id/undo')
export class UndoController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
    private readonly objectives: ObjectivesService,
  ) {}

  @Get()
  @Answers('What an undo would change. 409 with the reason when it cannot be done', undoPreviewSchema)
  preview(@InProject() project: ProjectRow, @ObjectiveId() number: number): Promise<UndoPreview> {
    return previewUndo(this.store, { projectId: project.id, number }, this.guard);
  }

  @Post()
  @Answers(
    "Revert a closed objective's merges, as new commits. 409 reverts nothing; after 503 it is carried out later",
    objectiveSchema,
  )
  undo(
    @Who() { person }: PersonCaller,
    @InProject() project: ProjectRow,
    @ObjectiveId() number: number,
  ): Promise<Objective> {
    return this.objectives.after({ projectId: project.id, number }, (store, key) =>
      undoObjective(store, key, this.guard, person),
    );
  }
}
