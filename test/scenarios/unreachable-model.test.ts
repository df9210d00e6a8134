import { expect, test } from '@jest/globals';
import { startScriptedModel, story } from '@lampson/scripted-model';
import { done } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';

const stage = useStage({ env: { LAMPSON_BASE_URL: undefined } });

test('an unreachable model pauses the objective with its address, and a reply goes on once it answers', async () => {
  const gone = await startScriptedModel(story({}));
  await gone.close();
  const project = await stage.project();
  const pointAt = (url: string) => project.write('../../user/lampson/.env', `LAMPSON_BASE_URL=${url}\n`);
  pointAt(gone.url);
  const run = await project.give();
  expect(await run.until('paused')).toMatchObject({
    spent: 0,
    question: expect.stringContaining(new URL(gone.url).host),
  });

  stage.play({ ceo: [[done()]] });
  pointAt(stage.model.url);
  await run.reply({});
  expect((await run.until('done')).turns).toBe(1);
});
