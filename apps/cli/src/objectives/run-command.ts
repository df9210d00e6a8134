import type { Command } from 'commander';
import { clientCommand, inProject } from '../client/client-command.ts';
import type { ProjectApi } from '../client/project-api.ts';
import { followToEnd } from '../follow/follow.ts';
import { budgetOption, examples, type JsonFlag, jsonOption, parseText } from '../terminal/arguments.ts';
import { stderr, stdout } from '../terminal/screen.ts';
import { harmless } from '../terminal/text.ts';
import { budgetDollarsOption } from './dollar-options.ts';

interface RunFlags extends JsonFlag {
  agent?: string;
  budget?: number;
  budgetDollars?: number;
}

export function registerRun(program: Command): void {
  clientCommand(program, 'run', 'give a single agent an objective, and print its result')
    .argument('<text>', 'what you want done, in quotes', parseText)
    .option('--agent <id>', 'the agent that gets it (default: a general one)')
    .addOption(budgetOption())
    .addOption(budgetDollarsOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('run --agent dev "Which routes have no test?" > answer.md'))
    .action((text: string, flags: RunFlags, command: Command) =>
      inProject(command, (api) => run(api, text, flags), { worker: true }),
    );
}

/** The log and Lampson's account go to stderr, so that a pipe gets the result alone. */
async function run(api: ProjectApi, text: string, { agent, budget, budgetDollars, json }: RunFlags): Promise<void> {
  const { id } = await api.addObjective({ text, agent, budget_tokens: budget, budget_dollars: budgetDollars });
  const objective = await followToEnd(api, id, stderr, { showResult: false });
  if (json) stdout.printJson(objective);
  else if (objective.status === 'done') stdout.print(harmless(objective.result));
}
