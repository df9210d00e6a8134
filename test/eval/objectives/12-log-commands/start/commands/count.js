export function count(requests) {
  return [String(requests.length)];
}
