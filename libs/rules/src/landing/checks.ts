import type { CheckResult } from '@lampson/contracts';

export function checkLine({ branch, command, passed }: CheckResult, main: string): string {
  return `\`${command}\` ${passed ? 'passed' : 'failed'} on ${branch === main ? main : `${branch} merged into ${main}`}`;
}
