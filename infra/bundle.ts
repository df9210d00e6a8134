import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'tsdown';
import { FILE_KINDS, jsonSchemaOf } from '../libs/contracts/src/file-schemas.ts';
import { bundleDashboard } from './bundle-dashboard.ts';

// Each build has a folder of its own, and `dist/current` turns to it in one step once it is whole. A running Lampson
// goes on loading from the folder that it started in, which is kept for a day after it was replaced.
const KEEP_OLD_BUILDS_MS = 24 * 60 * 60 * 1000;

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');
const fromGuard = createRequire(join(root, 'apps/git-guard/package.json'));
const fromApi = createRequire(join(root, 'apps/api/package.json'));
const started = new Date();
const name = `${started.getTime()}-${process.pid}`;
const out = join(dist, name);

mkdirSync(out, { recursive: true });
try {
  await bundleCode();
  copyAssets();
  writeSchemas();
  bundleDashboard(root, join(dist, 'current', 'dashboard'), join(out, 'dashboard'));
} catch (error) {
  rmSync(out, { recursive: true });
  throw error;
}
// A source that was saved during the build then counts as newer.
utimesSync(join(out, 'app', 'lampson.js'), started, started);
if (existsSync(join(dist, 'current'))) utimesSync(join(dist, 'current'), started, started);
symlinkSync(name, `${out}.link`);
renameSync(`${out}.link`, join(dist, 'current'));
removeOldBuilds();

async function bundleCode(): Promise<void> {
  await build({
    config: false,
    cwd: root,
    entry: { lampson: 'apps/cli/src/main.ts' },
    outDir: join(out, 'app'),
    platform: 'node',
    target: 'node24',
    fixedExtension: false,
    dts: false,
    report: false,
    logLevel: 'warn',
    shims: true,
    // Its default entry is UMD, whose `require` calls a bundler cannot follow.
    alias: { 'jsonc-parser': fromGuard.resolve('jsonc-parser/lib/esm/main.js') },
    deps: { onlyBundle: false },
    // A package's index only re-exports. Saying so keeps the servers out of the chunk that client commands load.
    treeshake: { moduleSideEffects: [{ test: /(apps|libs)\/[\w-]+\/src\/(.+\/)?index\.ts$/, sideEffects: false }] },
    banner: ({ fileName }) => (fileName === 'lampson.js' ? '#!/usr/bin/env node' : undefined),
    inputOptions: {
      onLog(level, log, print) {
        // Nest names optional packages that we do not use. In our own code a missing import is a broken build.
        if (log.id?.includes('/node_modules/')) return;
        print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
      },
    },
    // V8 keeps each chunk's source in memory, at two bytes a character if a single one is beyond Latin-1.
    outputOptions: { keepNames: true, charset: 'ascii', comments: { legal: true, jsdoc: false, annotation: false } },
  });
}

/** What the code opens at run time, each where it looks from `app/`. */
function copyAssets(): void {
  cpSync(join(root, 'libs/store/migrations'), join(out, 'migrations'), { recursive: true });
  cpSync(join(root, 'infra/apparmor'), join(out, 'apparmor'), { recursive: true });
  const grammar = 'tree-sitter-bash/tree-sitter-bash.wasm';
  cpSync(fromGuard.resolve(grammar), join(out, 'node_modules', grammar));
  cpSync(fromGuard.resolve('web-tree-sitter/web-tree-sitter.wasm'), join(out, 'app', 'web-tree-sitter.wasm'));
  for (const file of ['swagger-ui-dist/swagger-ui.css', 'swagger-ui-dist/swagger-ui-bundle.js']) {
    cpSync(fromApi.resolve(file), join(out, 'node_modules', file));
  }
  writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
}

function writeSchemas(): void {
  mkdirSync(join(out, 'schemas'));
  for (const kind of FILE_KINDS) {
    writeFileSync(join(out, 'schemas', `${kind}.schema.json`), `${JSON.stringify(jsonSchemaOf(kind), null, 2)}\n`);
  }
}

function removeOldBuilds(): void {
  for (const entry of readdirSync(dist)) {
    const stats = statSync(join(dist, entry), { throwIfNoEntry: false });
    if (stats && started.getTime() - stats.mtimeMs > KEEP_OLD_BUILDS_MS) {
      rmSync(join(dist, entry), { recursive: true, force: true });
    }
  }
}
