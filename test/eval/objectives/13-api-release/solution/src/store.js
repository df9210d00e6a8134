import { existsSync, readFileSync, writeFileSync } from 'node:fs';

export function createStore(file) {
  const state = file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { lastId: 0, bookmarks: [] };

  function save() {
    if (file) writeFileSync(file, JSON.stringify(state));
  }

  return {
    list: () => state.bookmarks,
    find: (id) => state.bookmarks.find((bookmark) => bookmark.id === id),
    add(fields) {
      const bookmark = { id: ++state.lastId, ...fields };
      state.bookmarks.push(bookmark);
      save();
      return bookmark;
    },
    remove(id) {
      state.bookmarks = state.bookmarks.filter((bookmark) => bookmark.id !== id);
      save();
    },
  };
}
