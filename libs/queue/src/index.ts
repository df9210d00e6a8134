export { type Consumer, type JobQueue, openQueue, type QueueOptions } from './job-queue.ts';
export { repeat, type Repeating } from './repeat.ts';
