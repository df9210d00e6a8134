const HOUR_MS = 3_600_000;

export function hourly(requests) {
  const byHour = Map.groupBy(requests, ({ time }) => Math.floor(time / HOUR_MS));
  const [first, last] = [Math.min(...byHour.keys()), Math.max(...byHour.keys())];
  const lines = [];
  for (let hour = first; hour <= last; hour++) {
    lines.push(`${new Date(hour * HOUR_MS).toISOString().slice(0, 13)} ${byHour.get(hour)?.length ?? 0}`);
  }
  return lines;
}
