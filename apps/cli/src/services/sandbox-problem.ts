import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { probeSandbox } from '@lampson/git-guard';

const APPARMOR_SWITCH = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';

/** Why members' commands cannot be confined on this machine, with the ways forward, or null. */
export async function sandboxProblem(): Promise<string | null> {
  const problem = process.platform === 'linux' ? await probeSandbox() : 'The sandbox needs Linux.';
  if (!problem) return null;
  const ways = [
    ...(apparmorRestricts()
      ? [`AppArmor restricts user namespaces here. Allow them for bubblewrap: ${installLine()}`]
      : []),
    "Run `docker compose up` in Lampson's folder, which keeps every guarantee (docs/deployment.md).",
    'Or start with --no-sandbox, where the rules stop mistakes but not malice.',
  ];
  return [problem, ...ways.map((way) => `- ${way}`)].join('\n');
}

function apparmorRestricts(): boolean {
  return existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, 'utf8').trim() === '1';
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
