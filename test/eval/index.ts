// What a script needs to put another agent through the same objectives.
export { type Verdict, checkFolder, checkMain } from './check.ts';
export { type EvalObjective, OBJECTIVES } from './objectives.ts';
export { applySolution, makeRepository } from './repository.ts';
export { meanInterval, wilsonInterval } from './statistics.ts';
