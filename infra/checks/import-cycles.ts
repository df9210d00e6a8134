import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The packages whose folders, and whose files, import in one direction. Types count, since a reader follows them too. */
export const LAYERED = ['libs/store/src', 'apps/git-guard/src'];

const RELATIVE = /(?:\bfrom |\bimport\(\s*)'(\.[^']+)'/g;

type Graph = Map<string, Map<string, string>>;

/** One sentence for a cycle among the folders of `source`, and one for a cycle among its files. */
export function importCycles(source: string): string[] {
  const files = globSync('**/*.ts', { cwd: source }).filter((file) => !/^index\.ts$|^testing\/|\.test\.ts$/.test(file));
  const imports = files.toSorted().flatMap((from) =>
    [...readFileSync(join(source, from), 'utf8').matchAll(RELATIVE)].map(([, path = '']) => ({
      from,
      to: join(dirname(from), path),
    })),
  );
  return [dirname, (file: string): string => file].flatMap((nodeOf) => {
    const graph: Graph = new Map();
    for (const { from, to } of imports.filter((each) => nodeOf(each.from) !== nodeOf(each.to))) {
      graph.set(nodeOf(from), (graph.get(nodeOf(from)) ?? new Map()).set(nodeOf(to), `${from} imports ${to}`));
    }
    const cycle = cycleIn(graph);
    return cycle ? `${source} has a cycle of ${nodeOf === dirname ? 'folders' : 'files'}: ${cycle.join('; ')}` : [];
  });
}

/** The imports that make up one cycle, or null. */
function cycleIn(graph: Graph): string[] | null {
  const cleared = new Set<string>();
  function search(node: string, path: { node: string; by: string }[]): string[] | null {
    const start = path.findIndex((step) => step.node === node);
    if (start !== -1) return path.slice(start).map(({ by }) => by);
    if (cleared.has(node)) return null;
    for (const [next, by] of graph.get(node) ?? []) {
      const cycle = search(next, [...path, { node, by }]);
      if (cycle) return cycle;
    }
    cleared.add(node);
    return null;
  }
  return [...graph.keys()].reduce<string[] | null>((found, node) => found ?? search(node, []), null);
}
