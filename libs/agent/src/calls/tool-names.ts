import { toolArguments, type ToolName } from '@lampson/contracts';

/** What other harnesses call the same tools. Models that were trained in one of them keep its names. */
const OTHER_NAMES: Partial<Record<ToolName, string>> = {
  read: 'read_file read_text_file file_read view view_file open_file cat',
  write: 'write_file write_to_file file_write create_file save_file',
  edit: 'edit_file file_edit multi_edit str_replace search_replace replace replace_in_file replace_string_in_file',
  ls: 'list list_dir list_directory list_files',
  find: 'glob find_files find_file file_search',
  grep: 'rg ripgrep search_files search_file_content grep_search',
  bash:
    'sh shell shell_command terminal exec exec_command execute execute_bash execute_command run run_command ' +
    'run_shell_command run_terminal_cmd run_in_terminal container.exec',
  fetch: 'web_fetch fetch_url read_url',
  send: 'send_message',
  delegate: 'subagent',
};

/** One tool with a `command` argument stands for several of ours. */
const TEXT_EDITORS = ['strreplaceeditor', 'strreplacebasededittool', 'texteditor'];
const EDITOR_COMMANDS = new Map<unknown, ToolName>([
  ['view', 'read'],
  ['create', 'write'],
  ['str_replace', 'edit'],
]);

/** `file_path`, `filePath` and `File-Path` are one name. */
export function spelling(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_-]/g, '');
}

const TOOLS = new Map(
  (Object.keys(toolArguments) as ToolName[]).flatMap((tool) =>
    [tool, ...(OTHER_NAMES[tool]?.split(' ') ?? [])].map((name) => [spelling(name), tool] as const),
  ),
);

export function toolNamed(name: string): ToolName | undefined {
  return TOOLS.get(spelling(name.replace(/^(?:functions?|tools?|default_api)[.:]/, '')));
}

/** The tool that a call means, with the arguments that are left for it. */
export function resolveTool(
  name: string,
  args: Record<string, unknown>,
): { tool: ToolName; args: Record<string, unknown> } | null {
  const { command, ...rest } = args;
  const isEditor = TEXT_EDITORS.includes(spelling(name));
  const tool = isEditor ? EDITOR_COMMANDS.get(command) : toolNamed(name);
  return tool ? { tool, args: isEditor ? rest : args } : null;
}
