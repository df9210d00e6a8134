import { type FailureKind, type ModelFailure, say, worded, type Words } from '@lampson/contracts';
import type { Endpoint } from '../setup/endpoint.ts';
import { secretsIn, settingOf } from '../setup/overrides.ts';
import { classify, classifyFinishReason, hasToolsOff, namedWindow, passesMinuteLimit } from './classify.ts';
import type { Problem } from './problem.ts';
import { readProviderError, type ProviderError } from './provider-error.ts';

type Failure = Omit<ModelFailure, 'interrupted'>;

const MAX_QUOTE_CHARS = 400;
/** Keys, whole or masked, and the account ids that Kimi and Groq put in their errors. */
const CREDENTIAL = /\b(?:sk|gsk|xai|ak|org|proj)[-_][\w*-]{6,}/g;
const WANTS_RESPONSES = /function tools with reasoning|v1\/responses|responses api/i;

/** OpenAI's refusal of chat completions, passed on by a proxy. */
export function wantsResponses(problem: Problem): boolean {
  return (
    problem.cause === 'provider' &&
    problem.status === 400 &&
    WANTS_RESPONSES.test(readProviderError(problem.body, problem.status).said)
  );
}

/** For the model, when its images may be why a request was refused. llama.cpp says so in a 500. */
export function imageRefusal(problem: Problem, endpoint: Endpoint): string | null {
  if (problem.cause !== 'provider') return null;
  const error = readProviderError(problem.body, problem.status);
  const kind = classify(error);
  const may = kind === 'bad-request' || error.status === 413 || (kind === 'transient' && /\bimage/i.test(error.said));
  return may ? `the provider refused it (${quote(error.said, endpoint).slice(0, 200).toWellFormed()})` : null;
}

/** Classes a problem, and words it for the person: the cause, then the fix. */
export function describeFailure(problem: Problem, endpoint: Endpoint): Failure {
  const { name } = endpoint;
  const transient = (message: Words): Failure => ({ kind: 'transient', ...worded({ message }) });
  switch (problem.cause) {
    case 'provider':
      return describeProviderError(readProviderError(problem.body, problem.status, problem.headers), endpoint);
    case 'stopped': {
      const kind = classifyFinishReason(problem.reason);
      const fix = kind === 'bad-request' ? say('failures.reword') : fixFor(kind, endpoint);
      return {
        kind,
        ...worded({ message: say('failures.brokeOff', { name, reason: quote(problem.reason, endpoint), fix }) }),
      };
    }
    case 'unreachable':
      return {
        kind: 'unreachable',
        ...worded({
          message: say('failures.unreachableAt', {
            name,
            address: address(endpoint),
            detail: quote(problem.detail, endpoint),
            fix: fixFor('unreachable', endpoint),
          }),
        }),
      };
    case 'not-a-model':
      return {
        kind: 'bad-request',
        ...worded({ message: say('failures.notAModel', { address: address(endpoint), fix: checkAddress(endpoint) }) }),
      };
    case 'dropped': {
      const detail = problem.detail ? ` (${quote(problem.detail, endpoint)})` : '';
      return transient(say('failures.dropped', { name, detail, fix: fixFor('transient', endpoint) }));
    }
    case 'garbled':
      return transient(
        say('failures.garbled', { name, sample: quote(problem.sample, endpoint), fix: fixFor('transient', endpoint) }),
      );
    case 'timeout':
      return transient(
        say('failures.timeout', { name, seconds: problem.seconds, setting: settingOf('timeout', endpoint) }),
      );
    case 'flood':
      return transient(
        say('failures.flood', { name, megabytes: problem.bytes / 1e6, setting: settingOf('max_output', endpoint) }),
      );
    case 'aborted':
      return transient(say('failures.stopped', { name }));
  }
}

const CAUSES: Record<FailureKind, Words> = {
  'rate-limit': say('failures.rateLimit'),
  'no-credit': say('failures.noCredit'),
  'bad-key': say('failures.badKey'),
  overflow: say('failures.overflow'),
  'invalid-call': say('failures.invalidCall'),
  unreachable: say('failures.unreachable'),
  transient: say('failures.transient'),
  'bad-request': say('failures.badRequest'),
};

function describeProviderError(error: ProviderError, endpoint: Endpoint): Failure {
  const kind = classify(error);
  const evidence = [error.status && `HTTP ${error.status}`, quote(error.said, endpoint)].filter(Boolean).join(': ');
  const fix = fixForCause(kind, error, endpoint) ?? fixFor(kind, endpoint);
  return {
    kind,
    ...worded({ message: say('failures.provider', { name: endpoint.name, cause: CAUSES[kind], evidence, fix }) }),
    retryAfterMs: error.retryAfterMs,
    contextWindow: kind === 'overflow' ? namedWindow(error) : undefined,
  };
}

function fixFor(kind: FailureKind, endpoint: Endpoint): Words {
  switch (kind) {
    case 'rate-limit':
      return say('failures.lowerConcurrency', { setting: settingOf('concurrency', endpoint) });
    case 'no-credit':
      return say('failures.addCredit', { setting: endpoint.keySetting });
    case 'bad-key':
      return say('failures.setKey', { setting: endpoint.keySetting });
    case 'overflow':
      return say('failures.setWindow', { setting: settingOf('context_window', endpoint) });
    case 'invalid-call':
      return say('failures.strongerModel');
    case 'unreachable':
      return say('failures.checkServer', { setting: endpoint.choiceSettings.address });
    case 'transient':
      return say('failures.checkStatus');
    case 'bad-request':
      return say('failures.checkChoice', {
        provider: endpoint.choiceSettings.provider,
        model: endpoint.choiceSettings.model,
      });
  }
}

/** For the errors whose words tell more than their class does. */
function fixForCause(kind: FailureKind, error: ProviderError, endpoint: Endpoint): Words | undefined {
  if (error.said.includes('anthropic-workspace-id')) {
    return say('failures.setWorkspace', { setting: settingOf('headers', endpoint) });
  }
  if (passesMinuteLimit(error)) {
    return say('failures.minuteLimit', { setting: settingOf('max_output', endpoint) });
  }
  return kind === 'bad-request' ? fixForRefusal(error, endpoint) : undefined;
}

function fixForRefusal(error: ProviderError, endpoint: Endpoint): Words | undefined {
  const { said, status = 400 } = error;
  const settings = endpoint.choiceSettings;
  if (hasToolsOff(error)) return say('failures.toolsOff', { setting: settings.model });
  const { api, override } = endpoint;
  if (api === 'openai' && WANTS_RESPONSES.test(said)) {
    return say('failures.setApi', { setting: settingOf('api', endpoint) });
  }
  if (override.effort && /effort/i.test(said)) {
    return say('failures.setEffort', { setting: settingOf('effort', endpoint) });
  }
  const words = new Set(said.split(/\W+/));
  const field = Object.keys(override.body ?? {}).find((name) => words.has(name));
  if (field) return say('failures.checkField', { field, setting: settingOf('body', endpoint) });
  if (said.includes('stream_options'))
    return say('failures.setFalse', { setting: settingOf('stream_usage', endpoint) });
  if (/use .max_completion_tokens/i.test(said)) return say('failures.setOpenai', { setting: settings.provider });
  if (/max_(completion_|output_)?tokens/.test(said))
    return say('failures.setCap', { setting: settingOf('max_output', endpoint) });
  if (status < 400) return say('failures.redirects', { address: address(endpoint), setting: settings.address });
  if (status === 404 || status === 405)
    return say('failures.checkModel', { setting: settings.model, fix: checkAddress(endpoint) });
  return undefined;
}

function checkAddress({ choiceSettings }: Endpoint): Words {
  return say('failures.checkAddress', { setting: choiceSettings.address });
}

/** Without the query, where some gateways take a key. */
function address({ baseUrl }: Endpoint): string {
  return baseUrl.replace(/\?.*/, '');
}

/** A server's own words, as one short line without secrets or control characters. */
function quote(words: string, { key, headers }: Endpoint): string {
  const secrets = [...(key ? [key] : []), ...secretsIn(headers)];
  const line = secrets
    .reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), words)
    .replaceAll(CREDENTIAL, '[hidden]')
    .replaceAll(/[\s\p{Cc}\p{Cf}]+/gu, ' ')
    .trim();
  return (line.length > MAX_QUOTE_CHARS ? `${line.slice(0, MAX_QUOTE_CHARS)}…` : line).toWellFormed();
}
