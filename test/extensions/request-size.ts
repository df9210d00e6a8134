import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import type { Stage } from '../support/stage.ts';

export function firstRequestTokens(stage: Stage) {
  const { messages, tools } = stage.requestsOf('dev')[0]!.body;
  return countTokens(JSON.stringify([messages, tools]));
}
