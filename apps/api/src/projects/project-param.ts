import { findProject, type ProjectRow, type Store } from '@lampson/store';
import { applyDecorators, Controller, Inject, Injectable, Param, type PipeTransform } from '@nestjs/common';
import { ApiParam, ApiTags } from '@nestjs/swagger';
import { STORE } from '../api-options.ts';

@Injectable()
class ProjectPipe implements PipeTransform<string, Promise<ProjectRow>> {
  constructor(@Inject(STORE) private readonly store: Store) {}

  transform(slugOrName: string): Promise<ProjectRow> {
    return findProject(this.store, slugOrName);
  }
}

/** A controller whose routes lie under one project. */
export function ProjectController(tag: string, path = ''): ClassDecorator {
  return applyDecorators(
    Controller(`w/:project/v1/${path}`),
    ApiTags(tag),
    ApiParam({ name: 'project', type: String, description: "The project's slug, or its folder's name" }),
  );
}

export function InProject(): ParameterDecorator {
  return Param('project', ProjectPipe);
}
