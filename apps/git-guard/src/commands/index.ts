export {
  applyEdit,
  type CommandContext,
  type CommandRoute,
  type EditResult,
  explainFailure,
  routeWrite,
  type WriteRoute,
} from '@lampson/rules';
export { routeCommand } from './route-command.ts';
