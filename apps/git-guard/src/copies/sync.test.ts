import { expect, test } from '@jest/globals';
import { Workshop } from '../testing/workshop.ts';

/** git runs the filter for the last file of the move, when it has written the others. */
test.each([
  ['fails', 'false'],
  ['is killed', 'kill -9 $(cut -d" " -f4 /proc/$PPID/stat) $PPID'],
])("a catch-up with main that %s half-way leaves nothing that passes for the member's work", async (how, smudge) => {
  const shop = await Workshop.git();
  await shop.open();
  const before = await shop.turn('dev');
  await before.bash(`git config filter.x.smudge '${smudge}' && git config filter.x.clean cat &&
    git config filter.x.required true && mkdir -p "$(git rev-parse --git-path info)" &&
    echo 'z.txt filter=x' > "$(git rev-parse --git-path info/attributes)" && echo mine > notes.md`);
  await before.end();
  shop.commit({ 'app.js': 'changed\n', 'new file.txt': 'new\n', 'z.txt': 'last\n' });

  const during = await shop.turn('dev');
  expect(during.workplace.state).toContain('1 commit behind');
  await during.bash('git config --remove-section filter.x');
  await during.end();
  if (how === 'is killed') await shop.restart();

  const after = await shop.turn('dev');
  expect(after.workplace.state).toBe('Your copy is up to date with main. Uncommitted: notes.md.');
  expect(await after.bash('cat app.js "new file.txt" z.txt notes.md')).toContain('changed\nnew\nlast\nmine');
});

test('a loose file that is in the way of a catch-up stays, even if it starts as main has it', async () => {
  const shop = await Workshop.git();
  await shop.open();
  const before = await shop.turn('dev');
  await before.bash('echo one > new.txt');
  await before.end();
  shop.commit({ 'new.txt': 'one\ntwo\n' });
  await (await shop.turn('dev')).end();
  await shop.restart();

  expect((await shop.turn('dev')).workplace.state).toMatch(/1 commit behind.*Uncommitted: new\.txt/);
});
