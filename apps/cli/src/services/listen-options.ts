import { InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';
import { hostSchema, portSchema } from '../settings/index.ts';

export function portOption(): Option {
  return new Option('--port <n>', 'the port to listen on; 0 takes any free one').argParser(parserOf(portSchema));
}

export function hostOption(): Option {
  return new Option('--host <address>', 'the address to listen on').argParser(parserOf(hostSchema));
}

export function noSandboxOption(): Option {
  return new Option('--no-sandbox', "leave members' commands unconfined: the rules then stop mistakes, not malice");
}

function parserOf<Value>(schema: z.ZodType<Value, string>): (text: string) => Value {
  return (text) => {
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new InvalidArgumentError(`It ${parsed.error.issues[0]?.message}.`);
  };
}
