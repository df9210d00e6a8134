import { createServer } from 'node:http';
import { HttpError, readJson, send } from './http.js';
import { createStore } from './store.js';

function bookmarkFields(body) {
  if (!URL.canParse(body?.url)) throw new HttpError(400, 'url must be a URL');
  const { url, title, tags = [] } = body;
  if (!Array.isArray(tags) || tags.some((tag) => typeof tag !== 'string')) {
    throw new HttpError(400, 'tags must be a list of strings');
  }
  return { url, title: title ?? url, tags: [...new Set(tags.map((tag) => tag.toLowerCase()))] };
}

function wholeNumber(query, name, { standard, least, most = Infinity }) {
  const text = query.get(name) ?? String(standard);
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new HttpError(400, `${name} is out of range`);
}

/** Returns a server that is not listening yet. */
export function createApp({ file } = {}) {
  const store = createStore(file);

  function list(query, response) {
    const limit = wholeNumber(query, 'limit', { standard: 20, least: 1, most: 100 });
    const offset = wholeNumber(query, 'offset', { standard: 0, least: 0 });
    const matches = store
      .list()
      .filter(({ tags }) => !query.has('tag') || tags.includes(query.get('tag').toLowerCase()));
    send(response.setHeader('x-total-count', matches.length), 200, matches.slice(offset, offset + limit));
  }

  async function route(request, response) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (pathname === '/bookmarks' && request.method === 'GET') return list(searchParams, response);
    if (pathname === '/bookmarks' && request.method === 'POST') {
      return send(response, 201, store.add(bookmarkFields(await readJson(request))));
    }
    const bookmark = store.find(Number(/^\/bookmarks\/(\d+)$/.exec(pathname)?.[1]));
    if (bookmark && request.method === 'GET') return send(response, 200, bookmark);
    if (bookmark && request.method === 'DELETE') {
      store.remove(bookmark.id);
      return response.writeHead(204).end();
    }
    throw new HttpError(404, 'Not found');
  }

  return createServer((request, response) => {
    route(request, response).catch((error) => send(response, error.status ?? 500, { error: error.message }));
  });
}
