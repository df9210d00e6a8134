import {
  failed,
  type GuardRequest,
  imagePart,
  imageTypeOf,
  ok,
  proxyRefusalOf,
  type ToolResult,
} from '@lampson/contracts';
import { endpointOf, endpointText, isListed, type Wording } from '@lampson/rules';
import type { Admit } from '../network/proxy.ts';
import { Forbidden, publicRoute } from '../network/route.ts';
import { fail, ToolFailure } from '../results/failure.ts';
import { isPdf, PDF_BYTES, pdfText } from '../tools/pdf-text.ts';
import type { Download } from './download.ts';
import { pageText } from './page-text.ts';

const TIMEOUT_MS = 30_000;

/** Public addresses only. A team's `network` only narrows that, so it counts here before the person has confirmed it. */
export function publicWeb(network: readonly string[]): Admit {
  return (url) => {
    const endpoint = endpointOf(url);
    if (network.length === 0 || isListed(endpoint, network)) return publicRoute(url, process.env);
    throw new Forbidden(`The setting \`network\` lists ${network.join(', ')}, and not ${endpointText(endpoint)}.`);
  };
}

export async function fetchPage(
  { args, maxChars }: Omit<GuardRequest<'fetch'>, 'caller'>,
  admit: Admit,
  stopped: AbortSignal,
  { notRun }: Wording,
): Promise<ToolResult> {
  try {
    // A start-up should not pay for loading the HTTP client.
    const { download } = await import('./download.ts');
    const page = await download(args.url, admit, AbortSignal.any([stopped, AbortSignal.timeout(TIMEOUT_MS)]));
    if (page.status >= 400) {
      return failed(`${page.url.href} answered ${page.status}.\n${(await pageText(page, args.format)).slice(0, 500)}`);
    }
    if (imageTypeOf(page.bytes)) return imageResult(page);
    const text = isPdf(page.bytes) ? await textOfPdf(page, stopped) : await pageText(page, args.format);
    return ok(fitted(text, page, Math.floor(args.max_chars || maxChars / 2), maxChars));
  } catch (error) {
    if (error instanceof ToolFailure) return error.result;
    if (error instanceof Forbidden) {
      return notRun(error.message, 'Use a public page that is allowed. Call your own server with curl in bash.');
    }
    const { message } = ((error as Error).cause ?? error) as Error;
    return failed(
      `the page could not be fetched (${proxyRefusalOf(error) ?? message}). Check the address, or try another.`,
    );
  }
}

function imageResult({ url, bytes }: Download): ToolResult {
  const part = imagePart(bytes);
  if ('problem' in part) fail(`${url.href} ${part.problem}, so it cannot be shown.`);
  const text = `${url.href} is an image of ${part.width}×${part.height} pixels.`;
  return { kind: 'ok', parts: [{ type: 'text', text }, part] };
}

async function textOfPdf({ url, bytes, cut }: Download, stopped: AbortSignal): Promise<string> {
  if (cut) fail(`${url.href} is a PDF of over ${PDF_BYTES / 1e6} MB. Look for a smaller one, or for a web page.`);
  const pdf = await pdfText(bytes, stopped);
  return 'problem' in pdf ? fail(`${url.href} ${pdf.problem}.`) : pdf.text;
}

function fitted(text: string, { cut }: Download, wanted: number, most: number): string {
  const chars = Math.min(wanted, most);
  if (text.length > chars) {
    const more = chars < most ? 'Raise max_chars for more.' : 'Fetch a more specific page.';
    return `${text.slice(0, chars)}\n[Cut at ${chars} of ${text.length} characters. ${more}]`;
  }
  return cut ? `${text}\n[The page is too large, so only its start was read.]` : text || '(an empty page)';
}
