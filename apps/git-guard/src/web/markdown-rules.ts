import type TurndownService from 'turndown';

/** Turndown's nodes are typed by the DOM library, which a server is not compiled with. */
interface PageNode {
  nodeName: string;
  textContent: string;
  childNodes: ArrayLike<PageNode>;
  children: ArrayLike<PageNode>;
  getAttribute(name: string): string | null;
  querySelector(selector: string): PageNode | undefined;
  querySelectorAll(selector: string): ArrayLike<PageNode>;
}

/** A table with one of these lays out the page, and its cells read best one after another. */
const LAYOUT = 'table, pre, h1, h2, h3';
const WIDEST_SPAN = 50;

export function configured(converter: TurndownService, page: URL, withoutLinks: boolean): TurndownService {
  return converter
    .remove(['script', 'style', 'noscript', 'template', 'nav', 'footer', 'iframe', 'button'])
    .addRule('images', { filter: 'img', replacement: (_, node: PageNode) => node.getAttribute('alt') ?? '' })
    .addRule('links', {
      filter: 'a',
      replacement(content, node: PageNode) {
        const href = node.getAttribute('href') ?? '#';
        const target = withoutLinks || href.startsWith('#') ? null : URL.parse(href, page.href);
        return target?.protocol.startsWith('http') && content.trim() ? `[${content.trim()}](${target.href})` : content;
      },
    })
    .addRule('bare code', {
      filter: (node: PageNode) => node.nodeName === 'PRE' && node.childNodes[0]?.nodeName !== 'CODE',
      replacement: (_, node: PageNode) => fenced(codeIn(node).replace(/\n$/, '')),
    })
    .addRule('tables', {
      filter: (node: PageNode) => node.nodeName === 'TABLE' && !node.querySelector(LAYOUT),
      replacement: (_, node: PageNode) => tableOf(node, converter),
    });
}

function codeIn(node: PageNode): string {
  if (node.nodeName === 'BR') return '\n';
  return node.nodeName === '#text' ? node.textContent : Array.from(node.childNodes, codeIn).join('');
}

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `\n\n${fence}\n${code}\n${fence}\n\n`;
}

/**
 * Not by a GFM plugin: Joplin's turns `||` into `|` and leaves a table with a list as HTML, and Truto's doubles
 * backslashes.
 */
function tableOf(table: PageNode, converter: TurndownService): string {
  const textOf = (node?: PageNode): string => (node ? converter.turndown(node).replace(/\s+/g, ' ') : '');
  const columnsOf = (cell: PageNode): string[] => [
    textOf(cell).replaceAll('|', '\\|'),
    ...Array.from({ length: Math.min(Number(cell.getAttribute('colspan')), WIDEST_SPAN) - 1 }, () => ''),
  ];
  const [head = [], ...body] = Array.from(table.querySelectorAll('tr'), (row) =>
    Array.from(row.children).flatMap(columnsOf),
  );
  const lines = [head, head.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return `\n\n${textOf(table.querySelector('caption'))}\n\n${lines.join('\n')}\n\n`;
}
