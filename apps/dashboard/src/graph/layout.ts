import { Graph, layout } from '@dagrejs/dagre';
import { bossesOf, type Chart } from './chart.ts';

export const CARDS = {
  roomy: { width: 168, height: 54, gap: 32 },
  compact: { width: 104, height: 46, gap: 14 },
};
type Card = (typeof CARDS)['roomy'];

interface Point {
  x: number;
  y: number;
}

export interface Tie {
  kind: 'boss' | 'peer';
  from: string;
  to: string;
  /** An SVG path that runs from `from` to `to`. */
  path: string;
}

export interface Layout {
  centres: Map<string, Point>;
  ties: Tie[];
}

/** Bosses stand above their reports. Peers have no say in the places, so ticking one moves nobody. */
export function layOut(chart: Chart, card: Card): Layout {
  const bosses = bossesOf(chart);
  const reports = [...bosses].filter(([, boss]) => bosses.has(boss));
  const graph = new Graph().setGraph({ nodesep: card.gap, ranksep: 48 });
  for (const agent of bosses.keys()) graph.setNode(agent, { ...card });
  for (const [agent, boss] of reports) graph.setEdge(boss, agent, {});
  layout(graph, { disableOptimalOrderHeuristic: true });

  const centreOf = (agent: string): Point => graph.node(agent) as Point;
  const peers = chart.talks.filter(
    ([a, b]) => a !== b && bosses.has(a) && bosses.has(b) && bosses.get(a) !== b && bosses.get(b) !== a,
  );
  return {
    centres: new Map([...bosses.keys()].map((agent) => [agent, centreOf(agent)])),
    ties: [
      ...reports.map(([to, from]): Tie => ({
        kind: 'boss',
        from,
        to,
        path: bossPath(centreOf(from), centreOf(to), card),
      })),
      ...peers.map(([from, to]): Tie => ({
        kind: 'peer',
        from,
        to,
        path: peerPath(centreOf(from), centreOf(to), card),
      })),
    ],
  };
}

function bossPath(boss: Point, report: Point, card: Card): string {
  const [top, bottom, middle] = [boss.y + card.height / 2, report.y - card.height / 2, (boss.y + report.y) / 2];
  const turn = Math.max(-8, Math.min(8, (report.x - boss.x) / 2));
  return `M${boss.x} ${top}V${middle - 8}q0 8 ${turn} 8` + `H${report.x - turn}q${turn} 0 ${turn} 8V${bottom}`;
}

/** Neighbours are joined side to side. Others in one row are joined by an arc under the members between them. */
function peerPath(a: Point, b: Point, card: Card): string {
  const side = (Math.sign(b.x - a.x) * card.width) / 2;
  if (a.y === b.y && Math.abs(b.x - a.x) > card.width * 2) {
    const [from, to, y] = [a.x + side / 2, b.x - side / 2, a.y + card.height / 2];
    return `M${from} ${y}C${from} ${y + 34} ${to} ${y + 34} ${to} ${y}`;
  }
  if (Math.abs(b.x - a.x) < card.width) {
    const [from, to] = [a.x + card.width / 2, b.x + card.width / 2];
    return `M${from} ${a.y}C${from + 28} ${a.y} ${to + 28} ${b.y} ${to} ${b.y}`;
  }
  const middle = (a.x + b.x) / 2;
  return `M${a.x + side} ${a.y}C${middle} ${a.y} ${middle} ${b.y} ${b.x - side} ${b.y}`;
}
