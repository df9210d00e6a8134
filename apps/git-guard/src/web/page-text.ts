import { runInNewContext } from 'node:vm';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { ToolArguments } from '@lampson/contracts';
import { fail } from '../results/failure.ts';
import type { Download } from './download.ts';
import { configured } from './markdown-rules.ts';

/** Converting is synchronous, and a page can be built to make it slow. */
const CONVERT_MS = 5_000;
const TEXTUAL = /^text\/|[/+](?:x-)?(?:(?:nd)?json|jsonl|xml|(?:java|ecma|type)script|yaml|toml|sh|sql|graphql)$/;

export async function pageText(
  { url, type, bytes }: Download,
  format: ToolArguments<'fetch'>['format'],
): Promise<string> {
  if (!TEXTUAL.test(type.essence)) return `${type.essence}, ${bytes.length} bytes: not text, so not shown.`;
  const { default: sniffEncoding } = await import('html-encoding-sniffer');
  const isHtml = type.subtype.includes('html');
  const labels = { transportLayerEncodingLabel: type.params.get('charset') ?? undefined, defaultEncoding: 'UTF-8' };
  // Any other text may quote a `<meta charset>` without meaning it.
  const text = legacyHookDecode(bytes, sniffEncoding(isHtml ? bytes : new Uint8Array(), labels));
  if (format === 'html' || !isHtml) return text;
  const { default: Turndown } = await import('turndown');
  const converter = configured(new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced' }), url, format === 'text');
  try {
    return runInNewContext('convert()', { convert: () => converter.turndown(text) }, { timeout: CONVERT_MS }) as string;
  } catch {
    return fail('this page is too large or too deeply nested to convert. Fetch it with format html.');
  }
}
