export function createCache(load, { ttlMs, now = Date.now }) {
  const entries = new Map();

  return {
    async get(key) {
      const entry = entries.get(key);
      if (entry?.value && now() < entry.expires) return entry.value;
      const value = await load(key);
      entries.set(key, { value, expires: now() + ttlMs });
      return value;
    },

    invalidate(key) {
      entries.delete(key);
    },
  };
}
