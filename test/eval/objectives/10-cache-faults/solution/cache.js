export function createCache(load, { ttlMs, now = Date.now }) {
  const entries = new Map();

  return {
    async get(key) {
      const kept = entries.get(key);
      if (kept && now() < kept.expires) return kept.loading;
      const entry = { loading: load(key), expires: Infinity };
      entries.set(key, entry);
      try {
        const value = await entry.loading;
        entry.expires = now() + ttlMs;
        return value;
      } catch (error) {
        if (entries.get(key) === entry) entries.delete(key);
        throw error;
      }
    },

    invalidate(key) {
      entries.delete(key);
    },
  };
}
