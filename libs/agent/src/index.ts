export { runTurn } from './loop/run-turn.ts';
export { brief } from './prompt/brief.ts';
export { unlandedWork } from './tools/files-left.ts';
export { type ReadyAgent, DEFAULT_STEPS, type TurnContext } from './turn.ts';
