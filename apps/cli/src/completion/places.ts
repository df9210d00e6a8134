import type { Argument, Command, Option } from 'commander';

const NAMES_A_PATH = /[<[](path|file|folder)\b/;

export interface Offer {
  word: string;
  description: string;
}

/** Where the cursor can stand: in a command (`lampson team new`), or at a flag's value (`lampson up --port`). */
export interface Place {
  name: string;
  offers: Offer[];
  takesPaths: boolean;
}

export function placesIn(command: Command, name = command.name()): Place[] {
  const help = command.createHelp();
  const options = [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)];
  const subcommands = help.visibleCommands(command).filter((each) => command.commands.includes(each));
  const here: Place = {
    name,
    offers: [
      ...subcommands.map((each) => ({ word: each.name(), description: each.description() })),
      ...command.registeredArguments.flatMap(choicesOf),
      ...options.flatMap(({ long, description }) => (long ? { word: long, description } : [])),
    ],
    takesPaths: NAMES_A_PATH.test(command.usage()),
  };
  const values = options
    .filter(({ required }) => required)
    .map((option) => ({
      name: `${name} ${option.long}`,
      offers: choicesOf(option),
      takesPaths: NAMES_A_PATH.test(option.flags),
    }));
  return [here, ...values, ...subcommands.flatMap((each) => placesIn(each, `${name} ${each.name()}`))];
}

function choicesOf({ argChoices = [] }: Argument | Option): Offer[] {
  return argChoices.map((word) => ({ word, description: '' }));
}
