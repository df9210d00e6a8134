export { openModel } from './open-model.ts';
export { probeModel } from './probe-model.ts';
export { ModelSetupError } from './setup/endpoint.ts';
