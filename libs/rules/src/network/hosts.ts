import { say, type Team, type Words } from '@lampson/contracts';

/** `host` is in lower case, with no brackets and no final dot, and an address has its usual form. */
export interface Endpoint {
  host: string;
  port: number;
}

/** Where a member finds the proxy, on its own loopback. */
export const PROXY_PORT = 3128;
const MAX_FORWARDS = 32;

export const PUBLIC_REGISTRIES: ReadonlySet<string> = new Set([
  'registry.npmjs.org',
  'registry.yarnpkg.com',
  'repo.yarnpkg.com',
  // node-gyp takes Node's headers from here.
  'nodejs.org',
  'pypi.org',
  'files.pythonhosted.org',
  'crates.io',
  'index.crates.io',
  'static.crates.io',
  'proxy.golang.org',
  'sum.golang.org',
  'repo.maven.apache.org',
  'repo1.maven.org',
  'plugins.gradle.org',
  'plugins-artifacts.gradle.org',
  'services.gradle.org',
  'downloads.gradle.org',
  'rubygems.org',
  'index.rubygems.org',
]);

export function isPublicRegistry({ host, port }: Endpoint): boolean {
  return port === 443 && PUBLIC_REGISTRIES.has(host);
}

export function endpointOf(url: URL): Endpoint {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
  return { host, port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80) };
}

export function endpointText({ host, port }: Endpoint): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Reads `host:port`. */
export function parseEndpoint(text: string): Endpoint | null {
  const authority = text.trim();
  const url = /^[^\s/\\@?#*,;]+:0*[1-9]\d*$/.test(authority) ? URL.parse(`http://${authority}`) : null;
  return url && endpointOf(url);
}

/** An entry of `network`: `host`, `host:port` or `*.domain`, or a URL that holds one. */
function parseHostRule(entry: string): { host: string; port: number | null; subdomains: boolean } | null {
  const authority = entry.trim().replace(/^https?:\/\/([^/]*).*$/i, '$1');
  const subdomains = authority.startsWith('*.');
  const name = subdomains ? authority.slice(2) : authority;
  const exact = parseEndpoint(name);
  const anyPort = exact ? null : parseEndpoint(`${name}:80`);
  return exact ? { ...exact, subdomains } : anyPort && { host: anyPort.host, port: null, subdomains };
}

/** Whether a team's `network` names this endpoint. Its address must still be a public one. */
export function isListed({ host, port }: Endpoint, network: readonly string[]): boolean {
  return network.some((entry) => {
    if (entry.trim() === '*') return port === 80 || port === 443;
    const rule = parseHostRule(entry);
    if (!rule || (rule.port !== null && rule.port !== port)) return false;
    return rule.subdomains ? host.endsWith(`.${rule.host}`) : host === rule.host;
  });
}

/** What is wrong with a team's `network` and `forward`, each as `field: reason`. */
export function networkProblems({ network, forward }: Pick<Team, 'network' | 'forward'>): Words[] {
  const problems = network.flatMap((entry, index) =>
    entry.trim() === '*' || parseHostRule(entry) ? [] : [say('files.notHost', { index, entry: JSON.stringify(entry) })],
  );
  if (forward.length > MAX_FORWARDS) return [...problems, say('files.tooManyForwards', { most: MAX_FORWARDS })];
  const ports = new Set([PROXY_PORT]);
  forward.forEach((entry, index) => {
    const endpoint = parseEndpoint(entry);
    if (!endpoint) problems.push(say('files.notEndpoint', { index, entry: JSON.stringify(entry) }));
    else if (ports.has(endpoint.port)) {
      problems.push(say('files.portTaken', { index, port: endpoint.port }));
    } else ports.add(endpoint.port);
  });
  return problems;
}
