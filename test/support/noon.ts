/** A zone in which it is now about noon, so that no daily cap starts again during a run. */
export const NOON = `Etc/GMT${new Intl.NumberFormat('en', { signDisplay: 'always' }).format(new Date().getUTCHours() - 12)}`;
