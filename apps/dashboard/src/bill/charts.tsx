import type { BilledTurn, Charges } from '@lampson/contracts';
import type { ReactNode } from 'react';
import { useFormats } from '../language/formats.ts';
import { useWords } from './words.ts';

const PARTS = ['fresh', 'tenth', 'output', 'estimated'] as const;

/** What `spent` is made of. Estimated calls are a part of their own, and the others share the rest by their usage. */
function partsOf({ spent, estimated, input, cached, output }: Charges): Record<(typeof PARTS)[number], number> {
  const share = (spent - estimated) / (input - cached + cached / 10 + output || 1);
  return { fresh: (input - cached) * share, tenth: (cached / 10) * share, output: output * share, estimated };
}

/** Its figures stand beside it in a table, so it says nothing to a screen reader. */
export function Bar({ charges, most, title }: { charges: Charges; most: number; title?: string }): ReactNode {
  const parts = partsOf(charges);
  return (
    <span className="bar" title={title} aria-hidden>
      {PARTS.map((part) => (
        <i key={part} data-part={part} style={{ flexBasis: `${(100 * parts[part]) / Math.max(most, 1)}%` }} />
      ))}
    </span>
  );
}

export function Legend({ estimated }: { estimated: boolean }): ReactNode {
  const t = useWords();
  return (
    <ul className="row wrap parts small soft">
      {PARTS.filter((part) => estimated || part !== 'estimated').map((part) => (
        <li key={part} className="row">
          <i data-part={part} />
          {t(part)}
        </li>
      ))}
    </ul>
  );
}

export function TurnChart({ turns }: { turns: BilledTurn[] }): ReactNode {
  const t = useWords();
  const { count, tokens } = useFormats();
  const most = Math.max(...turns.map(({ spent }) => spent));
  return (
    <div className="turn-chart" role="img" aria-label={t('chart', { most })}>
      <div className="axis small soft figure">
        <span>{tokens(most)}</span>
        <span>0</span>
      </div>
      <div className="columns">
        {turns.map((turn) => (
          <Bar key={turn.id} charges={turn} most={most} title={`${turn.id} · ${turn.agent} · ${count(turn.spent)}`} />
        ))}
      </div>
    </div>
  );
}
