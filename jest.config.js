import { availableParallelism } from 'node:os';

export default {
  testMatch: ['<rootDir>/{apps,infra,libs,test}/**/*.test.ts'],
  // What is slow by nature runs in `npm run test:full`.
  testPathIgnorePatterns: process.env.FULL_TESTS ? [] : ['\\.full\\.test\\.ts$'],
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.tools'],
  extensionsToTreatAsEsm: ['.ts'],
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/ignore-sentences.ts'],
  testTimeout: 120_000,
  // Most tests wait on other processes, and jest's own default on two cores is one file at a time.
  maxWorkers: Math.min(availableParallelism() * 2, 4),
  // A worker keeps the modules of each file that it has run, which slows its garbage collection and its forks.
  workerIdleMemoryLimit: '400MB',
  testSequencer: '<rootDir>/test/support/longest-first.ts',
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
