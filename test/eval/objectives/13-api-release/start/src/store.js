export function createStore() {
  const bookmarks = [];

  return {
    list: () => bookmarks,
    find: (id) => bookmarks.find((bookmark) => bookmark.id === id),
    add(fields) {
      const bookmark = { id: bookmarks.length + 1, ...fields };
      bookmarks.push(bookmark);
      return bookmark;
    },
  };
}
