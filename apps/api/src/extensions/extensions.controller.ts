import {
  type Extension,
  type ExtensionChange,
  extensionChangeSchema,
  type ExtensionList,
  extensionListSchema,
  extensionSchema,
  type Guard,
} from '@lampson/contracts';
import { type ProjectRow, recordAccessChange, recordExtensionChange, type Store } from '@lampson/store';
import { Body, Get, Inject, Param, Post } from '@nestjs/common';
import { GUARD, STORE } from '../api-options.ts';
import { Answers } from '../http/openapi.ts';
import { InProject, ProjectController } from '../projects/project-param.ts';
import { type PersonCaller, Who } from '../access/caller.ts';

@ProjectController('Extensions', 'extensions')
export class ExtensionsController {
  constructor(
    @Inject(STORE) private readonly store: Store,
    @Inject(GUARD) private readonly guard: Guard,
  ) {}

  @Get()
  @Answers('List the plugins, MCP servers and language servers. This runs nothing from a file', extensionListSchema)
  list(@InProject() { path }: ProjectRow): Promise<ExtensionList> {
    return this.guard.listExtensions({ project: path });
  }

  @Post(':name')
  @Answers(
    'Turn one on or off by its id or name, set its tools, allow its variables, or sign in to it',
    extensionSchema,
  )
  async change(
    @InProject() project: ProjectRow,
    @Param('name') name: string,
    @Body({ schema: extensionChangeSchema }) change: ExtensionChange,
    @Who() { person }: PersonCaller,
  ): Promise<Extension> {
    const extension = await this.guard.changeExtension({ project: project.path, name, change });
    await recordExtensionChange(this.store, project, extension, change, person);
    await recordAccessChange(this.store, project, extension, change, person);
    return extension;
  }
}
