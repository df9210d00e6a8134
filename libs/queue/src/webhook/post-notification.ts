import { createHmac } from 'node:crypto';
import { unescape } from 'node:querystring';
import type { Notification, Webhook } from '@lampson/contracts';
import type { Undelivered } from '@lampson/store';

export const ANSWER_SECONDS = 10;

/** ntfy takes a topic's body as its message unless these tell it which fields to show. Others ignore them. */
const FOR_NTFY = { 'x-template': 'yes', 'x-title': '{{.title}}', 'x-message': '{{.message}}' };

/** One attempt. Null when the receiver took it. No problem names more of the address than its host. */
export async function postNotification(
  webhook: Webhook,
  { path, ...notification }: Notification,
  dashboardUrl: string,
  signal?: AbortSignal,
): Promise<Undelivered | null> {
  const url = new URL(dashboardUrl.replace(/\/+$/, '') + path).href;
  const body = JSON.stringify({ ...notification, url, ...forSlack(notification, url) });
  const { address, authorization } = splitCredentials(webhook.url);
  const timeout = AbortSignal.timeout(ANSWER_SECONDS * 1000);
  try {
    const response = await fetch(address, {
      method: 'POST',
      redirect: 'manual',
      signal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Lampson',
        'x-lampson-event': notification.event,
        'x-lampson-delivery': notification.id,
        ...(webhook.secret && { 'x-lampson-signature': signatureOf(body, webhook.secret) }),
        ...(authorization && { authorization }),
        ...FOR_NTFY,
        'x-click': url,
      },
      body,
    });
    await response.body?.cancel();
    return response.ok ? null : refusalOf(response, address.host);
  } catch (error) {
    if (timeout.aborted) return { problem: `${address.host} did not answer within ${ANSWER_SECONDS} seconds.` };
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return { problem: `${address.host} could not be reached (${code ?? message}). Check the webhook's address.` };
  }
}

function signatureOf(body: string, secret: string): string {
  return `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
}

/** Slack reads `text`. Escaped, a model's words mention nobody and hide no link, and Slack fetches no address in them. */
function forSlack({ title, message }: Pick<Notification, 'title' | 'message'>, url: string): object {
  const text = [title, message, url]
    .filter(Boolean)
    .join('\n')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    // Services that take Slack's format, such as Mattermost and Discord, also obey a bare @channel.
    .replace(/@(?=channel|here|everyone|all)/gi, '@\u200b');
  return { text, mrkdwn: false, unfurl_links: false, unfurl_media: false };
}

/** `fetch` refuses an address that holds a user and a password. */
function splitCredentials(url: string): { address: URL; authorization?: string } {
  const address = new URL(url);
  const pair = unescape(`${address.username}:${address.password}`);
  address.username = address.password = '';
  return { address, authorization: pair === ':' ? undefined : `Basic ${Buffer.from(pair).toString('base64')}` };
}

function refusalOf({ status, headers }: Response, host: string): Undelivered {
  const fix = status < 400 ? 'Redirects are not followed, so give the final address.' : "Check the webhook's address.";
  return {
    problem: `${host} answered with HTTP ${status}.${status === 429 || status >= 500 ? '' : ` ${fix}`}`,
    retryAfterMs: Number(headers.get('retry-after')) * 1000 || undefined,
  };
}
