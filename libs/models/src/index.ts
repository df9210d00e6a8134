export { examineModels } from './examine-models.ts';
export { openModel } from './open-model.ts';
export { probeModel } from './probe-model.ts';
export { resolveEndpoint } from './setup/endpoint.ts';
export { resolveChain } from './setup/fallback-chain.ts';
export { headerSecrets } from './setup/overrides.ts';
export { PROVIDERS, sameDestination, withSaved } from './setup/saved-settings.ts';
export { ModelSetupError } from './setup/setup-error.ts';
export { termsWarning, termsWarnings } from './setup/terms-of-use.ts';
