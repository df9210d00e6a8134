export function slow(requests) {
  return [...Map.groupBy(requests, ({ url }) => url.split('?')[0])]
    .map(([path, group]) => ({ path, average: group.reduce((sum, { ms }) => sum + ms, 0) / group.length }))
    .sort((a, b) => b.average - a.average)
    .slice(0, 3)
    .map(({ path, average }) => `${path} ${Math.round(average)}`);
}
