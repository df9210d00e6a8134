import { createHash } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { languageOfRequest } from '../http/language.ts';

const WORDS = {
  en: {
    title: 'Sign in to Lampson',
    refused: 'That token or link is not valid. A pairing link works once, for ten minutes.',
    how: 'Open the link that <code>lampson up</code> printed, or one from <code>lampson person pair</code>.',
    label: 'Or paste your token',
    button: 'Sign in',
  },
  es: {
    title: 'Entra en Lampson',
    refused: 'Ese token o enlace no es válido. Un enlace de emparejamiento sirve una vez, durante diez minutos.',
    how: 'Abre el enlace que mostró <code>lampson up</code>, o uno de <code>lampson person pair</code>.',
    label: 'O pega tu token',
    button: 'Entrar',
  },
};

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.55 system-ui, sans-serif; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; background: light-dark(#fafafa, #111113); }
main { max-width: 24rem; padding: 1.5rem; }
h1 { font-size: 1.4rem; letter-spacing: -0.01em; }
code { white-space: nowrap; }
form { display: grid; gap: 0.5rem; margin-top: 1.5rem; }
input, button { font: inherit; padding: 0.55rem 0.75rem; border-radius: 0.5rem; border: 1px solid #8888; }
button { border: 0; background: #4f46e5; color: #fff; font-weight: 600; cursor: pointer; }
[role='alert'] { color: light-dark(#b91c1c, #fca5a5); }`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`;

/** It stands alone, since every other file needs a credential, and it holds nothing from the request. */
export function sendSignInPage(request: FastifyRequest, reply: FastifyReply, link: { refused: boolean }): FastifyReply {
  const language = languageOfRequest(request);
  const { title, refused, how, label, button } = WORDS[language];
  return reply
    .code(401)
    .headers({ 'www-authenticate': 'Bearer', 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main>
  <h1>${title}</h1>
  ${link.refused ? `<p role="alert">${refused}</p>` : ''}
  <p>${how}</p>
  <form>
    <label for="token">${label}</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required>
    <button>${button}</button>
  </form>
</main>
</html>`);
}
