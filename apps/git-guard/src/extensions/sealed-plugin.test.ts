import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until, Workshop } from '../testing/workshop.ts';

const manifest = {
  kind: 'exec',
  command: 'bash main.sh',
  tools: [{ name: 'say', description: 'Says', readonly: true }],
};
const MAIN = 'touch begun; until [ -e swapped ]; do sleep 0.01; done; . "$PLUGIN_DIR/rest.sh"';

test('in a shared folder, a plugin runs as the person turned it on, although its folder is swapped meanwhile', async () => {
  const shop = await Workshop.plain();
  shop.put({
    'plugins/echo/plugin.json': JSON.stringify(manifest),
    'plugins/echo/main.sh': MAIN,
    'plugins/echo/rest.sh': 'echo as approved',
  });
  await shop.guard.changeExtension({ project: shop.project, name: 'echo', change: { enabled: true } });
  await shop.open();
  const dev = await shop.turn('dev');
  const say = () => dev.use('call_tool', { name: 'plugin_echo_say', arguments: {} });

  const said = say();
  await until(() => shop.read('begun') !== null);
  renameSync(join(shop.project, 'plugins'), join(shop.project, 'aside'));
  shop.put({
    'plugins/echo/plugin.json': JSON.stringify(manifest),
    'plugins/echo/main.sh': MAIN,
    'plugins/echo/rest.sh': 'echo swapped',
    swapped: '',
  });
  expect(await said).toBe('as approved');
  expect(await say()).toMatch(/^ERROR: no plugin/);
});
