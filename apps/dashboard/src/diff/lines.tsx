import { memo, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Line } from './changes.ts';
import { highlight } from './highlight.ts';

const LINES_A_BLOCK = 200;
const LINE_PIXELS = 20;
const TEXT_ELEMENTS = { add: 'ins', del: 'del', same: 'span', hunk: 'span', note: 'span' } as const;

/** Lines come in blocks, and a block is highlighted and drawn only once it nears the window. */
export const Lines = memo(function Lines({ lines, path }: { lines: Line[]; path: string }): ReactNode {
  const blocks = Array.from({ length: Math.ceil(lines.length / LINES_A_BLOCK) }, (_, index) =>
    lines.slice(index * LINES_A_BLOCK, (index + 1) * LINES_A_BLOCK),
  );
  return (
    <div className={lines[0]?.kind === 'hunk' ? 'diff-lines numbered' : 'diff-lines'}>
      {blocks.map((block, index) => (
        <Block key={index} lines={block} path={path} />
      ))}
    </div>
  );
});

function Block({ lines, path }: { lines: Line[]; path: string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    if (near || !element.current) return;
    const observer = new IntersectionObserver((seen) => setNear(seen.some((each) => each.isIntersecting)), {
      root: element.current.closest('[data-scrolls]'),
      rootMargin: '1500px',
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [near]);
  const pieces = useMemo(() => (near ? highlight(lines, path) : []), [near, lines, path]);
  const height = `${lines.length * LINE_PIXELS}px`;
  return (
    <div ref={element} className="diff-block" style={{ minHeight: height, containIntrinsicHeight: `auto ${height}` }}>
      {near &&
        lines.map(({ kind, before, after }, index) => {
          const Text = TEXT_ELEMENTS[kind];
          return (
            <div key={index} className={`diff-line ${kind}`}>
              <i data-number={before} />
              <i data-number={after} />
              <Text>
                {pieces[index]?.map(({ text, scope, changed }, at) => (
                  <span key={at} className={changed ? `${scope} changed` : scope}>
                    {text}
                  </span>
                ))}
              </Text>
            </div>
          );
        })}
    </div>
  );
}
