import { runInNewContext } from 'node:vm';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { ToolArguments } from '@lampson/contracts';
import type TurndownService from 'turndown';
import { reject } from '../tools/wording.ts';
import type { Download } from './download.ts';

/** Converting is synchronous, and a page can be built to make it slow. */
const CONVERT_MS = 5_000;
const TEXTUAL = /^text\/|[/+](?:json|xml|javascript|yaml|toml)$/;

export async function pageText(
  { url, type, bytes }: Download,
  format: ToolArguments<'fetch'>['format'],
): Promise<string> {
  if (!TEXTUAL.test(type.essence)) return `${type.essence}, ${bytes.length} bytes: not text, so not shown.`;
  const text = legacyHookDecode(bytes, normalizeEncoding(type.params.get('charset') ?? '') ?? 'utf-8');
  if (format === 'html' || !type.subtype.includes('html')) return text;
  const { default: Turndown } = await import('turndown');
  const converter = configured(new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced' }), url, format === 'text');
  try {
    return runInNewContext('convert()', { convert: () => converter.turndown(text) }, { timeout: CONVERT_MS }) as string;
  } catch {
    return reject('ERROR: this page is too large or too deeply nested to convert. Fetch it with format html.');
  }
}

function configured(converter: TurndownService, page: URL, withoutLinks: boolean): TurndownService {
  return converter
    .remove(['script', 'style', 'noscript', 'template', 'nav', 'footer', 'iframe', 'button'])
    .addRule('images', { filter: 'img', replacement: (_, node) => attribute(node, 'alt') ?? '' })
    .addRule('links', {
      filter: 'a',
      replacement(content, node) {
        const href = attribute(node, 'href') ?? '#';
        const target = withoutLinks || href.startsWith('#') ? null : URL.parse(href, page.href);
        return target?.protocol.startsWith('http') && content.trim() ? `[${content.trim()}](${target.href})` : content;
      },
    });
}

/** Turndown's nodes are typed by the DOM library, which a server is not compiled with. */
function attribute(node: unknown, name: string): string | null {
  return (node as { getAttribute(name: string): string | null }).getAttribute(name);
}
