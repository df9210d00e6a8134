const formats = new Map<string, Intl.DateTimeFormat>();

/** The date in that time zone, as `2026-03-29`. */
export function budgetDay(at: Date, timeZone: string): string {
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-CA', { timeZone });
  formats.set(timeZone, format);
  return format.format(at);
}

/** The first instant of the next day there. It is searched for, since a day has 23 to 25 hours and may lack a 00:00. */
export function nextMidnight(at: Date, timeZone: string): Date {
  const today = budgetDay(at, timeZone);
  let [before, after] = [Number(at), Number(at) + 27 * 3_600_000];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (budgetDay(new Date(middle), timeZone) === today) before = middle;
    else after = middle;
  }
  return new Date(after);
}
