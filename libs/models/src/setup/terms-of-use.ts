import type { ModelSettings } from '@lampson/contracts';

const CODING_PLAN =
  'Z.ai allows its Coding Plan (glm-coding) only in the tools that it lists, and Lampson is not among them. ' +
  'It may restrict or ban your account. The glm preset, on a prepaid balance, has no such rule.';

/** What the person risks under a provider's terms by calling it from Lampson. */
export function termsWarning(provider: string | undefined, baseUrl = ''): string | undefined {
  const atPlansAddress = /^https:\/\/(api\.z\.ai|open\.bigmodel\.cn)\/api\/coding\//i.test(baseUrl);
  return provider?.toLowerCase() === 'glm-coding' || atPlansAddress ? CODING_PLAN : undefined;
}

/** Those for the default model and for every fallback. */
export function termsWarnings({ provider, baseUrl, overrides, savedOverride }: ModelSettings): string[] {
  const fallbacks = [...Object.values(overrides), savedOverride].map((override) => override?.fallback?.split('/')[0]);
  const warnings = [termsWarning(provider, baseUrl), ...fallbacks.map((each) => termsWarning(each))];
  return [...new Set(warnings.filter((warning) => warning !== undefined))];
}
