const LINE = /^(\S+) ([A-Z]+) (\S+) (\d{3}) (\d+)ms$/;

/** Null for a malformed line. */
export function parseLine(line) {
  const [, time, method, url, status, ms] = LINE.exec(line) ?? [];
  if (Number.isNaN(Date.parse(time))) return null;
  return { time: new Date(time), method, url, status: Number(status), ms: Number(ms) };
}

export function parseLog(text) {
  const lines = text.split('\n').filter(Boolean);
  const requests = lines.map(parseLine).filter(Boolean);
  return { requests, skipped: lines.length - requests.length };
}
