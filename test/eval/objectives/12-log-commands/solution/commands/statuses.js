export function statuses(requests) {
  return [...Map.groupBy(requests, ({ status }) => Math.floor(status / 100))]
    .sort(([a], [b]) => a - b)
    .map(([digit, group]) => `${digit}xx ${group.length}`);
}
