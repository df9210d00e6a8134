const LINE = /^(\S+) ([A-Z]+) (\S+) (\d{3}) (\d+)ms$/;

export function parseLine(line) {
  const [, time, method, url, status, ms] = LINE.exec(line);
  return { time: new Date(time), method, url, status: Number(status), ms: Number(ms) };
}

export function parseLog(text) {
  return text.split('\n').filter(Boolean).map(parseLine);
}
