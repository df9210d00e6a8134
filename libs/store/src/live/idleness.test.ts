import { expect, jest, test } from '@jest/globals';
import { eventually } from '../../../../test/support/eventually.ts';
import { startPostgres } from '../../../../test/support/servers.ts';
import { findProject, saveProject } from '../projects/projects.ts';
import { recordTeamChange } from '../projects/record-file-changes.ts';
import { outbox } from '../schema/index.ts';
import { openStore } from '../store.ts';
import { isIdle } from './idleness.ts';

test("idleness ends with another process's ledger entry, and does not return while work is left", async () => {
  const database = await startPostgres();
  const [store, other] = [await openStore(database.url), await openStore(database.url)];
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const aMinuteLater = () => {
    clock.mockReturnValue(Date.now() + 60_000);
    return isIdle(store);
  };
  try {
    await saveProject(other, { slug: 'shop-00000000', name: 'shop', path: '/srv/shop' });
    expect([await isIdle(store), await aMinuteLater()]).toEqual([false, true]);

    await recordTeamChange(other, await findProject(other, 'shop'), 'crew', 'Saved.', null);
    await eventually(
      async () => !(await isIdle(store)),
      () => 'the entry to be heard',
    );
    expect(await aMinuteLater()).toBe(true);

    await other.db.insert(outbox).values({ key: 'left', job: { kind: 'tick', objective: 1 }, runAt: new Date() });
    expect(await aMinuteLater()).toBe(false);
  } finally {
    clock.mockRestore();
    await Promise.all([store.close(), other.close()]);
    await database.close();
  }
});
