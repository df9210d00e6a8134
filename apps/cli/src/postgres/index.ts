export { type PrivatePostgres, runningPostgresUrl, startPrivatePostgres } from './private-postgres.ts';
export { findPostgres } from './programs.ts';
