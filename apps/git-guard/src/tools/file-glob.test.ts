import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { filesNamedBy } from './file-glob.ts';

const names = (glob: string, file: string) => new RegExp(filesNamedBy(glob, '')).test(file);

test.each([
  ['*.js', '.a/.b.js', 'a.jsx'],
  ['*.{js}', 'a.js', 'a.ts'],
  ['*.[jt]s', 'a.ts', 'a.cs'],
  ['[!a].js', 'b.js', 'a.js'],
  ['./*.js', 'a.js', 'b/a.js'],
  ['src/*', 'src/a', 'src/b/a'],
  ['src/', 'src/b/a', 'srcs/a'],
  ['**/[...slug]/*', 'app/[...slug]/page.tsx', 'app/slug/page.tsx'],
])('%s names %s and not %s', (glob, file, other) => {
  expect([names(glob, file), names(glob, other)]).toEqual([true, false]);
});

test("a file's own path names it", async () => {
  const name = fc.stringMatching(/^[a-zñ()[\]+$@!#^| .-]{1,8}$/).filter((each) => !/^\.\.?$/.test(each));
  const property = fc.property(fc.array(name, { minLength: 1, maxLength: 3 }), (parts) => {
    expect(names(parts.join('/'), parts.join('/'))).toBe(true);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});
