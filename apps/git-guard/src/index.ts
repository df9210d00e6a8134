export { type JsonFile, readJsonFile } from './project-files/index.ts';
