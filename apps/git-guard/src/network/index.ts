export { type Bridge, type Gateway, type NetworkRules, openGateway } from './gateway.ts';
