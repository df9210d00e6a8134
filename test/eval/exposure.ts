import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

/** A sandbox shows the whole installation that a folder on the PATH belongs to. These mark the usual ones. */
const INSTALLATION_SIGNS = ['conda-meta', 'pyvenv.cfg', 'Cellar', 'versions', 'installs', 'lib/node_modules'];

/** The folder through which members' sandboxes would show `folder`, given Lampson's PATH. */
export function mountHolding(folder: string, path: string): string | undefined {
  const onPath = path
    .split(delimiter)
    .filter((entry) => isAbsolute(entry) && existsSync(entry))
    .map((entry) => realpathSync(entry));
  const installations = onPath
    .map((entry) => dirname(entry))
    .filter((parent) => INSTALLATION_SIGNS.some((sign) => existsSync(join(parent, sign))));
  return ['/usr', ...onPath, ...installations].find((mount) => `${folder}/`.startsWith(`${mount}/`));
}
