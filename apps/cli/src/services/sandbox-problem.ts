import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { probeSandbox } from '@lampson/git-guard';

/** Only kernels that can restrict user namespaces through AppArmor, as Ubuntu's does, have this switch. */
const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Why members' commands cannot be confined here, or null. Adds the ways out that git-guard cannot know of. */
export async function sandboxProblem(): Promise<string | null> {
  const problem = await probeSandbox();
  if (!problem || process.platform !== 'linux') return problem;
  return [
    problem,
    ...(existsSync(APPARMOR_SWITCH) ? [`To install the AppArmor profile: ${installLine()}`] : []),
    'Lampson also runs with `docker compose up`, which keeps every guarantee: see docs/deployment.md.',
  ].join('\n');
}

/** The profile names /usr/bin/bwrap, which only root can replace, so the system's package has to be there. */
function installLine(): string {
  const profile = fileURLToPath(new URL('../apparmor/lampson-bwrap', import.meta.url));
  return [
    'sudo apt-get install -y bubblewrap',
    `sudo install -m 644 '${profile.replaceAll("'", String.raw`'\''`)}' /etc/apparmor.d/`,
    'sudo apparmor_parser -r /etc/apparmor.d/lampson-bwrap',
  ].join(' && ');
}
