import { copyFileSync, existsSync, mkdirSync, readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { entryAt, writeFiles } from '../state/disk.ts';

/** Never root, whoever runs the guard: Postgres and others refuse to start as root. */
export const MEMBER_UID = '1000';
export const MEMBER_HOME = '/run/lampson/home';

const COPIED = ['ld.so.cache', 'localtime', 'os-release', 'debian_version', 'protocols', 'services', 'mime.types'];
const MOUNTED = /^(?:alternatives|fonts|java(?:-.*)?|php|R|crypto-policies|ca-certificates)$/;
const CERTIFICATES = ['ssl/certs', 'pki/ca-trust', 'pki/tls/certs'];

/**
 * bubblewrap's arguments for the system's programs and a harmless `/etc`, which is put together in `folder`.
 * The host's root is never mounted whole: a socket on a read-only mount can still be connected to.
 */
export function systemMounts(folder: string): string[] {
  const etc = join(folder, 'etc');
  writeFiles(etc, {
    passwd: `root:x:0:0::/root:/bin/bash\nmember:x:${MEMBER_UID}:${MEMBER_UID}::${MEMBER_HOME}:/bin/bash\n`,
    group: `root:x:0:\nmember:x:${MEMBER_UID}:\n`,
    hosts: '127.0.0.1 localhost lampson\n::1 localhost\n',
    'nsswitch.conf': 'hosts: files\n',
    'ssl/openssl.cnf': '',
    'resolv.conf': '',
    empty: '',
  });
  for (const name of [...COPIED, 'ssl/openssl.cnf', 'ssl/cert.pem'].filter((each) => existsSync(join('/etc', each)))) {
    copyFileSync(join('/etc', name), join(etc, name));
  }
  const folders = [...readdirSync('/etc').filter((name) => MOUNTED.test(name)), ...CERTIFICATES].filter((name) =>
    entryAt(join('/etc', name))?.isDirectory(),
  );
  for (const name of folders) mkdirSync(join(etc, name), { recursive: true });

  const programs = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store'].filter((path) =>
    existsSync(path),
  );
  return [
    ...programs.map((path) =>
      entryAt(path)?.isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path],
    ),
    ['--ro-bind', etc, '/etc'],
    ...folders.map((name) => ['--ro-bind', join('/etc', name), join('/etc', name)]),
    ['--proc', '/proc', '--dev', '/dev'],
    // The kernel lets the host's root write its settings there by user id alone, without any capability.
    process.getuid?.() === 0 ? ['--remount-ro', '/proc'] : [],
  ].flat();
}
