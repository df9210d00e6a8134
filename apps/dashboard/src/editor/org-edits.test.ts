import { expect, test } from '@jest/globals';
import { type Team, teamSchema } from '@lampson/contracts';
import * as fc from 'fast-check';
import { bossesOf, isAbove } from '../graph/chart.ts';
import { withBoss, withoutMember, withPeer } from './org-edits.ts';

const AGENTS = ['a', 'b', 'c', 'd', 'e'];
const agent = fc.constantFrom(...AGENTS);
const edit = fc.tuple(fc.constantFrom('boss', 'lead', 'peer', 'remove'), agent, agent);

test('whatever the editor offers leaves one lead above everyone, and no tie to a stranger', async () => {
  await fc.assert(
    fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
      let team: Team = teamSchema.parse({ id: 'crew', members: AGENTS.map((id) => ({ agent: id })) });
      for (const [kind, one, other] of edits) {
        const before = bossesOf(team);
        if (one === other || !before.has(one) || !before.has(other)) continue;
        if (kind === 'boss' && !isAbove(before, one, other)) team = { ...team, ...withBoss(team, one, other) };
        if (kind === 'lead') team = { ...team, ...withBoss(team, one, '') };
        if (kind === 'peer') team = { ...team, ...withPeer(team, one, other, true) };
        if (kind === 'remove') team = { ...team, ...withoutMember(team, one) };

        const bosses = bossesOf(team);
        const leads = [...bosses.keys()].filter((id) => bosses.get(id) === '');
        expect(leads).toEqual([kind === 'lead' ? one : expect.any(String)]);
        for (const id of bosses.keys()) expect(id === leads[0] || isAbove(bosses, leads[0]!, id)).toBe(true);
        expect(team.talks.flat().filter((id) => !bosses.has(id))).toEqual([]);
      }
    }),
    { seed: 1 },
  );
});
