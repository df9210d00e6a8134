import { Argument, type Command } from 'commander';
import { examples } from '../terminal/arguments.ts';
import { stdout } from '../terminal/screen.ts';
import { placesIn } from './places.ts';
import { SCRIPTS } from './scripts.ts';

export function registerCompletion(program: Command): void {
  program
    .command('completion')
    .description('print a script that completes commands and flags in your shell')
    .addArgument(new Argument('<shell>').choices(Object.keys(SCRIPTS)))
    .addHelpText(
      'after',
      examples(
        'completion bash > ~/.local/share/bash-completion/completions/lampson',
        'completion fish > ~/.config/fish/completions/lampson.fish',
      ),
    )
    .action((shell: keyof typeof SCRIPTS) => stdout.print(SCRIPTS[shell](placesIn(program))));
}
