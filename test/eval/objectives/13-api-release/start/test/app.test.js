import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { createApp } from '../src/app.js';

async function start(context) {
  const server = createApp().listen(0, '127.0.0.1');
  await once(server, 'listening');
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/bookmarks`;
}

test('a bookmark is added, listed and read', async (context) => {
  const url = await start(context);
  const added = await fetch(url, { method: 'POST', body: JSON.stringify({ url: 'https://example.com' }) });
  assert.equal(added.status, 201);
  const bookmark = await added.json();
  assert.deepEqual(await (await fetch(url)).json(), [bookmark]);
  assert.deepEqual(await (await fetch(`${url}/${bookmark.id}`)).json(), bookmark);
});

test('a bookmark needs a URL', async (context) => {
  const url = await start(context);
  assert.equal((await fetch(url, { method: 'POST', body: '{"title":"No URL"}' })).status, 400);
});
