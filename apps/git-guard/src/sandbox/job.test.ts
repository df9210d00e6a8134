import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { isRunning, parentOf, signalDescendant, until } from '../testing/workshop.ts';
import { startJob } from './job.ts';
import { ProcessGroup } from './process-group.ts';
import { capture, start } from './process.ts';

const launch = (argv: string[], env = {}, cwd = '/') => ({ argv, env: { PATH: process.env.PATH, ...env }, cwd });
const shell = (script: string) => launch(['bash', '--norc', '-c', script]);
const outputOf = async (...args: Parameters<typeof capture>) => (await capture(...args)).stdout.toString();

test('arguments and variables reach a program as they are, whatever they hold', async () => {
  const piece = fc.constantFrom(...`'"\\$\`()!*;&|<>#~= \n\t\r\u0001\u007féa`.split(''), '😀', '$(exit 1)', "'\\''");
  const word = fc.string({ unit: piece });
  await fc.assert(
    fc.asyncProperty(word, word, async (first, second) => {
      expect(await outputOf(launch(['printf', '%s\\0', first, second]))).toBe(`${first}\0${second}\0`);
      const env = { PLAIN: first, 'not.a-name': second };
      expect(await outputOf(launch(['printenv', '-0', ...Object.keys(env)], env))).toBe(`${first}\0${second}\0`);
    }),
    { seed: 1, numRuns: 30 },
  );
  await expect(capture(launch(['echo', 'a\0b']))).rejects.toThrow('NUL');
});

test('a program gets its three streams and nothing else, and no signal is ignored', async () => {
  expect(await outputOf(shell('ls /proc/$$/fd; grep SigIgn /proc/self/status'))).toMatch(/^0\n1\n2\nSigIgn:\s0+\n$/);
  const input = Buffer.alloc(3_000_000, 'ab');
  const ran = await capture(shell('cat; echo oops > /dev/stderr; exit 3'), { input });
  expect([ran.stdout.equals(input), ran.stderr, ran.code]).toEqual([true, 'oops', 3]);
  expect((await capture(launch(['true']), { input })).code).toBe(0);
});

test('programs that start at once each get their own answer', async () => {
  const numbers = Array.from({ length: 150 }, (_, index) => `${index}`);
  expect(await Promise.all(numbers.map((input) => outputOf(launch(['cat']), { input })))).toEqual(numbers);
});

test('a missing program or folder is a failure, not an exit code', async () => {
  await expect(capture(launch(['no-such-program']))).rejects.toThrow('no-such-program could not start');
  await expect(capture(launch(['true'], {}, '/no/such/folder'))).rejects.toThrow('/no/such/folder');
});

test('a spawner that is killed takes its programs along, and is replaced', async () => {
  const word = `500.${process.pid}3`;
  const job = await startJob(launch(['sleep', word]), { input: 'none', errors: 'merged' });
  signalDescendant(parentOf(parentOf(job.pid)), 'SIGKILL');
  expect(await Promise.all([job.exited, text(job.stdout)])).toEqual([null, '']);
  await until(() => !isRunning(word));
  expect(await outputOf(launch(['echo', 'again']))).toBe('again\n');
});

test('a program ends with the shell that waits for it, unless it is to survive', async () => {
  const ending = async (survives: boolean) => {
    const script = 'sleep 500 & read -r; echo finished; kill $!';
    const job = await startJob({ ...shell(script), survives }, { input: 'open', errors: 'merged' });
    const waiting = parentOf(job.pid);
    signalDescendant(waiting, 'SIGTERM');
    await until(() => !existsSync(`/proc/${waiting}`));
    job.stdin?.end('\n');
    const output = await text(job.stdout);
    job.kill();
    return [output, await job.exited];
  };
  expect(await Promise.all([ending(false), ending(true)])).toEqual([
    ['', null],
    ['finished\n', null],
  ]);
});

test('a group that has ended gets no signal, and what a program leaves behind ends with it', async () => {
  const kill = jest.spyOn(process, 'kill');
  await capture(launch(['true']));
  await start(launch(['true']), 'ignore').exited;
  const signals = kill.mock.calls.filter(([, signal]) => signal !== 0);
  kill.mockRestore();
  expect(signals).toEqual([]);

  const word = `500.${process.pid}4`;
  await capture(shell(`sleep ${word} &`));
  await start(shell(`sleep ${word} &`), 'ignore').exited;
  await until(() => !isRunning(word));
});

test("a group that has the id of one of the guard's, in another session, is left alone", async () => {
  const other = spawn('sleep', ['500'], { detached: true, stdio: 'ignore' });
  new ProcessGroup(other.pid!, process.pid).kill();
  other.kill('SIGTERM');
  expect(await once(other, 'exit')).toEqual([null, 'SIGTERM']);
});
