import { test } from '@jest/globals';
import {
  createReferenceProject,
  REFERENCE_OBJECTIVE,
  REFERENCE_TEAM,
  referenceScript,
  type ScriptedRequest,
} from '@lampson/scripted-model';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { useStage } from '../support/stage.ts';
import { medians, report, sum, timed } from './figures.ts';

const stage = useStage();

test('the reference objective', async () => {
  const runs: Record<string, number>[] = [];
  for (let round = 0; round < 5; round++) {
    stage.play(referenceScript);
    const project = await stage.project({ make: createReferenceProject });
    const ms = await timed(async () => {
      const run = await project.give({ team: REFERENCE_TEAM, text: REFERENCE_OBJECTIVE });
      await run.answer('approve');
      await run.until('done');
    });
    runs.push({ seconds: ms / 1000, ...turnsOf(stage.model.requests), ...tokensOf(stage.model.requests) });
  }

  report('The reference objective', medians(runs));
});

function turnsOf(requests: ScriptedRequest[]) {
  const firsts = requests.filter(({ step }) => step === 0);
  return {
    requests: requests.length,
    turns: firsts.length,
    'turns without news': firsts.filter(({ briefing }) => !/# Why you are awake\n\S/.test(briefing)).length,
    'turns without a call': firsts.filter(({ answer }) => !(answer && 'calls' in answer)).length,
  };
}

/** In o200k, from the JSON of the tools and of each message. Those that repeat an earlier request's start are cached. */
function tokensOf(requests: ScriptedRequest[]) {
  const seen = new Set<string>();
  let [input, cached] = [0, 0];
  for (const { body } of requests) {
    let prefix = '';
    for (const part of [body.tools, ...body.messages].map((each) => JSON.stringify(each))) {
      prefix += part;
      input += countTokens(part);
      if (seen.has(prefix)) cached += countTokens(part);
      seen.add(prefix);
    }
  }
  const output = sum(requests.map(({ answer }) => countTokens(JSON.stringify(answer))));
  const firsts = requests.filter(({ turn, step }) => turn === 1 && step === 0);
  return {
    input,
    '% of it repeated': (100 * cached) / input,
    output,
    'budget tokens': input - cached + cached / 10 + output,
    'largest first request': Math.max(...firsts.map(({ body }) => countTokens(JSON.stringify(body)))),
  };
}
