export { type PrivatePostgres, startPrivatePostgres } from './private-postgres.ts';
export { findPostgres } from './programs.ts';
