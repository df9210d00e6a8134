import { type ExtensionChange, type ToolSetting, toolSettingSchema } from '@lampson/contracts';
import type { Command } from 'commander';
import { clientCommand, inProject } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { examples, type JsonFlag, jsonOption } from '../terminal/arguments.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { describeExtension } from './extension-view.ts';

type SettingFlags = Partial<Record<ToolSetting, string[]>>;

const NAME = 'its name, or plugin:NAME, mcp:NAME or lsp:NAME';

export function registerPlugin(program: Command): void {
  const plugin = program
    .command('plugin')
    .description("turn a project's plugins, MCP servers and language servers on and off")
    .addHelpText('after', examples('plugin list', 'plugin on tracker --auto search,comment'));

  clientCommand(plugin, 'list', 'show each with what it runs and its tools; this runs none of them')
    .addOption(jsonOption())
    .addHelpText('after', examples('plugin list'))
    .action((flags: JsonFlag, command: Command) => inProject(command, (api) => list(api, flags)));

  clientCommand(plugin, 'on', 'let it run for this project, until its files change')
    .argument('<name>', NAME)
    .option('--auto <tools>', 'tools that run without asking you, with commas between', toolNames)
    .option('--ask <tools>', 'tools that ask you at every call', toolNames)
    .option('--deny <tools>', 'tools that no member may use', toolNames)
    .addHelpText('after', examples('plugin on tracker', 'plugin on tracker --auto comment --deny delete_issue'))
    .action((name: string, flags: SettingFlags, command: Command) => {
      const tools = settingsOf(flags, command);
      return inProject(command, (api) => change(api, name, { enabled: true, tools }));
    });

  clientCommand(plugin, 'off', 'stop it, at once')
    .argument('<name>', NAME)
    .addHelpText('after', examples('plugin off tracker'))
    .action((name: string, _flags: object, command: Command) =>
      inProject(command, (api) => change(api, name, { enabled: false })),
    );
}

function toolNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())].filter(Boolean);
}

function settingsOf(flags: SettingFlags, command: Command): Record<string, ToolSetting> {
  const settings = new Map<string, ToolSetting>();
  for (const setting of toolSettingSchema.options) {
    for (const tool of flags[setting] ?? []) {
      const other = settings.get(tool) ?? setting;
      if (other !== setting) command.error(`error: ${JSON.stringify(tool)} is under both --${other} and --${setting}`);
      settings.set(tool, setting);
    }
  }
  return Object.fromEntries(settings);
}

async function list(api: ProjectApi, { json }: JsonFlag): Promise<void> {
  const found = await api.extensions();
  if (json) return stdout.printJson(found);
  const { extensions, errors, warnings } = found;
  stdout.print(extensions.flatMap((extension) => ['', ...describeExtension(stdout, extension, api.project)]).slice(1));
  if (extensions.length + errors.length === 0) {
    stdout.print('None yet. Add .lampson/plugins/NAME/plugin.json, .lampson/mcp.json or .lampson/lsp.json.');
  }
  for (const warning of warnings) stderr.warn(warning);
  for (const error of errors) stderr.error(error);
}

async function change(api: ProjectApi, name: string, wanted: ExtensionChange): Promise<void> {
  stdout.print(describeExtension(stdout, await api.changeExtension(name, wanted), api.project));
}
