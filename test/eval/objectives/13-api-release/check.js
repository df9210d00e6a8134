import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { load, read } from '../../kit/kit.js';

const { createApp } = await load('src/app.js');

async function start(...options) {
  const server = (await createApp(...options)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  async function ask(method, path, body) {
    const url = `http://127.0.0.1:${server.address().port}/bookmarks${path}`;
    const headers = { 'content-type': 'application/json', connection: 'close' };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, total: response.headers.get('x-total-count'), body: text && JSON.parse(text) };
  }
  return {
    ask,
    add: (title, tags) => ask('POST', '', { url: 'https://example.com/', title: String(title), tags }),
    async page(query) {
      const { total, body } = await ask('GET', query);
      return { total, titles: body.map(({ title }) => title).join(' ') };
    },
    stop: () => once(server.close(), 'close'),
  };
}

const app = await start();
assert.deepEqual((await app.add(0, ['News', 'news', 'Tech'])).body.tags?.toSorted(), ['news', 'tech']);
assert.deepEqual((await app.add(1)).body.tags, []);
for (const tags of ['news', ['news', 3], {}]) {
  assert.equal((await app.add('bad', tags)).status, 400, `tags ${JSON.stringify(tags)} must be a 400`);
}

for (let title = 2; title < 25; title++) await app.add(title, title % 6 === 0 ? ['news'] : ['newsletter']);
assert.deepEqual(await app.page(''), { total: '25', titles: [...Array(20).keys()].join(' ') });
assert.deepEqual(await app.page('?limit=100&offset=22'), { total: '25', titles: '22 23 24' });
assert.deepEqual(await app.page('?tag=NEWS&limit=2&offset=1'), { total: '5', titles: '6 12' });
assert.deepEqual(await app.page('?tag=none'), { total: '0', titles: '' });
for (const query of ['limit=0', 'limit=101', 'limit=ten', 'limit=1.5', 'offset=-1', 'offset=x']) {
  assert.equal((await app.ask('GET', `?${query}`)).status, 400, `${query} must be a 400`);
}

const file = '/tmp/bookmarks.json';
const before = await start({ file });
const [kept, deleted] = [(await before.add('kept', ['a'])).body, (await before.add('deleted')).body];
assert.equal((await before.ask('DELETE', `/${deleted.id}`)).status, 204);
assert.equal((await before.ask('DELETE', `/${deleted.id}`)).status, 404);
assert.equal((await before.ask('GET', `/${deleted.id}`)).status, 404);
await before.stop();
assert.ok(existsSync(file), 'nothing was written to the file');
JSON.parse(read(file));

const after = await start({ file });
assert.deepEqual((await after.ask('GET', '')).body, [kept]);
const added = await after.add('new');
assert.ok(
  added.status === 201 && ![kept.id, deleted.id].includes(added.body.id),
  'an id was used again after a restart',
);
assert.equal((await (await start()).page('')).total, '0', 'without a file, a new app must start empty');

assert.equal(JSON.parse(read('package.json')).version, '1.1.0');
for (const pattern of [/1\.1\.0/, /1\.0\.0/, /tag/i]) assert.match(read('CHANGELOG.md'), pattern);
