import { createServer } from 'node:http';
import { HttpError, readJson, send } from './http.js';
import { createStore } from './store.js';

function bookmarkFields(body) {
  if (!URL.canParse(body?.url)) throw new HttpError(400, 'url must be a URL');
  return { url: body.url, title: body.title ?? body.url };
}

/** Returns a server that is not listening yet. */
export function createApp() {
  const store = createStore();

  async function route(request, response) {
    const { pathname } = new URL(request.url, 'http://localhost');
    if (pathname === '/bookmarks' && request.method === 'GET') return send(response, 200, store.list());
    if (pathname === '/bookmarks' && request.method === 'POST') {
      return send(response, 201, store.add(bookmarkFields(await readJson(request))));
    }
    const bookmark = store.find(Number(/^\/bookmarks\/(\d+)$/.exec(pathname)?.[1]));
    if (bookmark && request.method === 'GET') return send(response, 200, bookmark);
    throw new HttpError(404, 'Not found');
  }

  return createServer((request, response) => {
    route(request, response).catch((error) => send(response, error.status ?? 500, { error: error.message }));
  });
}
