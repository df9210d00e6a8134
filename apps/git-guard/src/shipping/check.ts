import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { GuardError } from '@lampson/contracts';
import { copyFiles, runTeamCommand } from '../copies/equip.ts';
import { updateSubmodules } from '../copies/sync.ts';
import type { CheckRun } from '../objectives/objective.ts';
import { teamVariables } from '../objectives/room-of.ts';
import type { Turn } from '../objectives/turn.ts';
import { AS_LAMPSON } from '../repository/git.ts';
import type { Repository } from '../repository/repository.ts';
import type { Room } from '../sandbox/room.ts';
import { Surroundings } from '../sandbox/surroundings.ts';
import { digest, writeFiles } from '../state/disk.ts';
import { removeTree } from '../state/remove-tree.ts';
import { Stored } from '../state/stored.ts';
import { bothEnds } from '../tools/wording.ts';

const KEPT_OUTPUT_CHARS = 20_000;

/**
 * Runs `command`, after the team's `setup`, on a would-be merge, once per tree. It gets a fresh folder, home and
 * network, so that nothing a member has lying around can make it pass.
 */
export async function checkMerge(
  turn: Turn,
  repository: Repository,
  commit: string,
  command: string,
): Promise<CheckRun> {
  const { objective, team } = turn;
  const { setup, copy_files, services, env, network, forward } = team;
  const tree = await repository.history.treeOf(commit);
  const key = digest(JSON.stringify([tree, command, setup, copy_files, services, env, network, forward]));
  const run = await objective.checks.of(key, async () => {
    const folder = join(objective.folder, 'checks', key);
    const stored = new Stored<CheckRun | null>(`${folder}.json`, null);
    if (stored.value) return stored.value;
    await removeTree(folder);
    const fresh = await checkIn(folder, turn, repository, commit, command).finally(() => removeTree(folder));
    const kept = { ...fresh, output: bothEnds(fresh.output, KEPT_OUTPUT_CHARS) };
    if (kept.step === 'check') stored.set(kept);
    return kept;
  });
  // A failed setup is often the network's fault, and says nothing about the tree.
  if (run.step === 'setup') objective.checks.forget(key);
  return run;
}

async function checkIn(
  folder: string,
  turn: Turn,
  repository: Repository,
  commit: string,
  command: string,
): Promise<CheckRun> {
  const { team, project, sandbox } = turn;
  // Other members may be waiting for the same run, so it does not end with this turn.
  const { signal } = turn.objective;
  const top = join(folder, 'copy');
  const root = join(top, repository.checkout.prefix);
  for (const path of [root, join(folder, 'home'), join(folder, 'tmp')]) mkdirSync(path, { recursive: true });
  writeFiles(join(top, '.git'), repository.hub.borrowerFiles(turn.main));
  const atTop: Room = {
    mounts: [...repository.mounts, { kind: 'write', path: top }],
    cwd: top,
    scratch: folder,
    env: AS_LAMPSON,
  };
  const { code, stderr } = await sandbox.script(atTop, 'git reset --quiet --hard "$1"', [commit], { signal });
  if (code !== 0) throw new GuardError('failed', `The merge could not be checked out for the team's check: ${stderr}`);
  await updateSubmodules({ repository, sandbox, room: atTop });

  const room = { ...atTop, cwd: root, env: { CI: 'true', ...AS_LAMPSON, ...teamVariables(team, 'check') } };
  const equipper = { team, project, sandbox, signal };
  const missing = await copyFiles(equipper, room);
  const surroundings = await Surroundings.open(sandbox, team, room, project.settings.limits, signal);
  try {
    const setup = team.setup ? await runTeamCommand(equipper, surroundings.around(room), team.setup) : null;
    const { failure, output } = setup?.failure
      ? setup
      : await runTeamCommand(equipper, surroundings.around(room), command);
    const causes = failure ? [...missing, ...surroundings.failures] : [];
    return { step: setup?.failure ? 'setup' : 'check', failure, output: [output, ...causes].join('\n') };
  } finally {
    await surroundings.close();
  }
}
