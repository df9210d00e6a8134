packages:
  - apps/*
  - libs/*
  - test

catalog:
  '@clack/prompts': ^1.9.0
  '@nestjs/common': ^12.7.0
  '@nestjs/core': ^12.7.0
  '@nestjs/platform-fastify': ^12.6.3
  '@nestjs/swagger': ^12.1.3
  '@pydantic/genai-prices': ^0.1.13
  '@exodus/bytes': ^1.0.0
  bullmq: ^6.9.0
  commander: ^15.1.0
  drizzle-orm: ^0.45.4
  fastest-levenshtein: ^1.0.16
  fast-wrap-ansi: ^0.2.4
  fastify: 5.12.8
  ini: ^6.0.0
  ioredis: ^6.2.0
  ipaddr.js: ^2.2.0
  jsonc-parser: ^3.3.1
  openai: ^7.79.0
  p-limit: ^7.3.3
  pg: ^8.0.0
  pino: ^10.4.0
  postgres: ^4.3.0
  reflect-metadata: ^0.2.2
  rxjs: ^7.8.0
  simple-git: ^4.3.0
  tree-sitter-bash: ^0.25.1
  undici: ^8.14.1
  web-tree-sitter: ^0.27.2
  yaml: ^2.8.0
  zod: ^4.6.7
  '@types/ini': ^4.1.1
  '@peculiar/x509': ^3.1.0

allowBuilds:
  '@parcel/watcher': false
  '@scarf/scarf': false
  '@swc/core': false
  esbuild: false
  msgpackr-extract: false
  tree-sitter-bash: false
  unrs-resolver: false
