import { test } from '@jest/globals';
import { report } from '../bench/figures.ts';
import { rest } from '../support/beats.ts';
import { useStage } from '../support/stage.ts';
import { useBrowser } from './browser.ts';

const stage = useStage();
const visit = useBrowser(stage);

test("the dashboard's JavaScript at first load", async () => {
  const { project, run } = await stage.start({ ceo: [[rest]] });
  await run.until('waiting');
  const home = await visit('/');
  await home.sees('Open the shop.');
  const objective = await visit(`/w/${project.slug}/equipos/crew/objetivos/${run.id}`);
  await objective.page.getByRole('button', { name: /^CEO/ }).waitFor();

  report('JavaScript, gzipped KB', {
    'the home page': (await home.scriptBytes()) / 1000,
    "an objective's page": (await objective.scriptBytes()) / 1000,
  });
});
