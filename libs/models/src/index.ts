export { openModel } from './open-model.ts';
export { probeModel } from './probe-model.ts';
export { ModelSetupError, resolveEndpoint } from './setup/endpoint.ts';
export { PROVIDERS, sameDestination, withSaved } from './setup/saved-settings.ts';
