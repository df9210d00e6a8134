import type { GuardCall } from './guard.ts';

/** What a process counts for Prometheus. Every label comes from a fixed set, and never from a caller. */
export interface Metrics {
  /** `route` is the pattern, such as `/w/:project/v1/objectives`. Without one, nothing matched. */
  request(route: string | undefined, method: string, status: number, seconds: number): void;
  guardCall(call: GuardCall, outcome: string, seconds: number): void;
  /** Whether an `Authorization` header holds a token that may read the metrics. */
  admits(authorization: string | undefined): boolean;
  text(): Promise<string>;
}

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8';
export const METRICS_REFUSAL = 'Send "Authorization: Bearer <token>", with LAMPSON_METRICS_TOKEN.';
