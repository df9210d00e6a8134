import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { isRunning, signalDescendant, type TestTurn, until, Workshop } from '../testing/workshop.ts';

const SECRET = 'planted-secret';

function readOrNothing(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The processes of the workshop's sandboxes that are all set up, and wait for a command. */
function waitingIn({ root }: Workshop) {
  return readdirSync('/proc').filter(
    (pid) =>
      new RegExp(`--block-fd.*${root}`, 's').test(readOrNothing(`/proc/${pid}/cmdline`)) &&
      /^\d+ \d+ \S+ \S+ \/ ro.* tmpfs /m.test(readOrNothing(`/proc/${pid}/mountinfo`)) &&
      readOrNothing(`/proc/${pid}/task/${pid}/children`) === '' &&
      /^State:\s+S/m.test(readOrNothing(`/proc/${pid}/status`)),
  );
}

async function withOneWaiting(shop: Workshop, member: TestTurn) {
  await member.bash('true');
  await until(() => waitingIn(shop).length === 1);
  return Number(waitingIn(shop)[0]);
}

test('the next command gets the sandbox that waited for it, which no other command has touched', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const dev = await shop.turn('dev');
  const waiting = await withOneWaiting(shop, dev);
  const startOf = (stat: string) => stat.split(' ')[21];
  const began = startOf(readOrNothing(`/proc/${waiting}/stat`));
  expect(startOf(await dev.bash('cat /proc/1/stat'))).toBe(began);

  await dev.bash('export LEFT=1; ulimit -n 64; umask 777; touch /dev/shm/left; cd /; setsid sleep 60 &>/dev/null &');
  const look = 'echo "[$LEFT]" /dev/shm/* ${PWD##*/} /proc/[0-9]*; ls /proc/$$/fd; test $(ulimit -n) -gt 64';
  expect(await dev.bash(look)).toBe('[] /dev/shm/* dev /proc/1 /proc/2\n0\n1\n2');

  signalDescendant(await withOneWaiting(shop, dev), 'SIGKILL');
  await until(() => !isRunning(`${shop.project}/.git`));
  await dev.bash('true');
  expect(await dev.bash('echo still')).toBe('still');

  await shop.guard.closeObjective(shop.assignment);
  await until(() => !isRunning(shop.root));
});

test('what the person replaces or adds while a sandbox waits stays hidden', async () => {
  const shop = await Workshop.git();
  shop.commit({ 'api/index.js': '' });
  shop.put({ 'api/.env': 'old', 'api/node_modules/a': 'old' });
  await shop.open();
  const dev = await shop.turn('dev');
  const at = (path: string) => join(shop.project, path);
  const changes = [
    function savedByRenaming() {
      shop.put({ 'api/draft': SECRET });
      renameSync(at('api/draft'), at('api/.env'));
    },
    function removedAndWritten() {
      rmSync(at('api/.env'));
      shop.put({ 'api/.env': SECRET });
    },
    function folderMadeAnew() {
      rmSync(at('api/node_modules'), { recursive: true });
      mkdirSync(at('api/node_modules'));
      shop.put({ 'api/node_modules/a': SECRET });
    },
    function added() {
      shop.put({ '.env.local': SECRET });
    },
  ];
  for (const change of changes) {
    await withOneWaiting(shop, dev);
    change();
    const found = await dev.bash('grep -rsl planted- ../../.. || echo nothing');
    expect([change.name, found]).toEqual([change.name, 'nothing']);
  }
});

test("a waiting sandbox follows the person's approval and the team's chart", async () => {
  const shop = await Workshop.git();
  shop.put({ '.env': SECRET });
  await shop.open();
  await shop.turn('dev');
  const cto = await shop.turn('cto');
  const tries = 'for place in ../../.. ../dev; do test -w $place && echo $place; done; cat ../../../.env 2>&-; true';
  await withOneWaiting(shop, cto);
  expect(await cto.bash('cd ../../.. && touch ok && cat .env', 'granted')).toBe(SECRET);
  expect(await cto.bash(tries)).toBe('../dev');

  await withOneWaiting(shop, cto);
  const members = cto.caller.team.members.map((each) => (each.agent === 'dev' ? { ...each, reports_to: 'ceo' } : each));
  cto.caller.team = { ...cto.caller.team, members };
  expect(await cto.bash(tries)).toBe('(no output)');
});
