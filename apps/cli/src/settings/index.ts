export { personToken, sealingSecret } from './person-token.ts';
export { announceServer, claimHome, findServer, HomeTaken, type Server } from './running.ts';
export { dropSecrets, hostSchema, loadSettings, portSchema, type Settings, statePath } from './settings.ts';
