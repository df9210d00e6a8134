/** The numbers of Postgres' advisory locks. Replicas of two releases may share a database, so none ever changes. */
export const MIGRATION_LOCK = 0x1a_4d_50_01;
export const INSTALLATION_LOCK = 0x1a_4d_50_02;
export const CREDENTIALS_LOCK = 0x1a_4d_50_03;
