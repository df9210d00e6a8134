export { type RunningLampson, startAll, type StartOptions } from './start-all.ts';
