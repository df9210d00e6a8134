import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { said, Workshop } from '../testing/workshop.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lampson-disks-'));
const mounted = new Set<string>();
const run = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: 'pipe' });

function mount(folder: string, ...args: string[]) {
  mkdirSync(folder, { recursive: true });
  run('mount', ...args, folder);
  mounted.add(folder);
}

function unmount(folder: string) {
  run('umount', '--lazy', folder);
  mounted.delete(folder);
}

afterAll(() => {
  for (const folder of mounted) unmount(folder);
  rmSync(scratch, { recursive: true });
});

/** Mounting needs root. Jest lists these as skipped for anyone else. */
const asRoot = process.getuid?.() === 0 ? describe : describe.skip;

asRoot('on a small disk', () => {
  async function onSmallDisk() {
    const disk = mkdtempSync(join(scratch, 'small-'));
    mount(disk, '-t', 'tmpfs', '-o', 'size=64m', 'tmpfs');
    const shop = await Workshop.git({ within: disk });
    const filler = join(disk, 'filler');
    const free = () => rmSync(filler, { force: true });
    const leave = (bytes: number) => {
      free();
      const { bavail, bsize } = statfsSync(disk);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - bytes));
    };
    await shop.open();
    return { shop, filler, free, leave };
  }

  async function growingMerge() {
    const disk = await onSmallDisk();
    const ceo = await disk.shop.turn('ceo');
    await ceo.bash('echo new > a.js; yes | head -c 3000000 > app.js; rm README.md');
    const { shipment } = await ceo.proposal();
    const state = () => [
      disk.shop.git('--no-optional-locks', 'status', '--porcelain'),
      disk.shop.read('app.js')?.length,
    ];
    return { ...disk, state, ship: async () => said(await ceo.ship(shipment, 'landing')) };
  }

  test('a merge that does not fit is blocked, says so and changes nothing, and lands once there is space', async () => {
    const { shop, free, leave, state, ship } = await growingMerge();
    for (const bytes of [0, 4_096, 12_288, 40_960, 500_000]) {
      leave(bytes);
      expect(await ship()).toMatch(/^Blocked: The disk that holds .* is full/);
      expect(state()).toEqual(['', 14]);
    }
    expect(await shop.guard.health({})).toMatchObject({ diskFull: true });
    free();
    expect([await ship(), ...state()]).toEqual([expect.stringMatching(/^Merged/), '', 3_000_000]);
    expect(await shop.guard.health({})).toMatchObject({ diskFull: false });
  });

  test('a disk that fills in mid-checkout, and stays full, leaves the files as they were', async () => {
    const { shop, filler, free, state, ship } = await growingMerge();
    shop.whenWriting(
      'app.js',
      `{ [ -e ../filled ] || { touch ../filled; cat /dev/zero > ${filler} 2>/dev/null; :; }; }`,
    );
    expect(await ship()).toMatch(/^Blocked: The disk that holds .* is full/);
    expect(state()).toEqual(['', 14]);
    free();
    expect(await ship()).toMatch(/^Merged/);
  });

  test('a copy that is begun on a full disk names it, and is made once there is space', async () => {
    const { shop, free, leave } = await onSmallDisk();
    for (let pages = 0; pages < 24; pages += 1) {
      const agent = `dev${pages}`;
      await shop.open({ members: [{ agent }] });
      leave(pages * 4_096);
      const first = await shop.turn(agent).then(
        () => 'made',
        (error: Error) => error.message,
      );
      expect(first).toMatch(pages === 0 ? /^The disk that holds .* is full/ : /^The disk that holds .* is full|^made$/);
      free();
      expect(await (await shop.turn(agent)).bash('git status --porcelain; cat README.md')).toBe('# Shop');
    }
  });

  test('a member that fills its /tmp loses what it put there, and one that fills its copy is told', async () => {
    const { shop } = await onSmallDisk();
    const dev = await shop.turn('dev');
    expect(await dev.bash('cat /dev/zero > /tmp/big')).toMatch(/^ERROR: stopped for filling the disk/);
    expect(await shop.guard.health({})).toMatchObject({ diskFull: false });
    expect(await dev.bash('cat /dev/zero > big')).toMatch(/The disk that holds .* is full/);
  });
});

asRoot('after a power cut', () => {
  /** The image's file holds what the file system has written out, and lacks what it only has in memory. */
  async function onImage() {
    const disk = mkdtempSync(join(scratch, 'image-'));
    run('truncate', '--size=128M', `${disk}.img`);
    run('mkfs.ext4', '-q', `${disk}.img`);
    mount(disk, '-o', 'loop', `${disk}.img`);
    const shop = await Workshop.git({ within: disk });
    run('sync', '--file-system', disk);
    const copyImage = `cp --sparse=always ${disk}.img ${disk}.cut`;
    const reboot = async () => {
      await shop.running.close();
      unmount(disk);
      mount(disk, '-o', 'loop', `${disk}.cut`);
      await shop.start();
    };
    await shop.open();
    const ceo = await shop.turn('ceo');
    await ceo.commit({ 'a.js': 'a\n', 'z.js': 'z\n' });
    return { shop, ceo, copyImage, reboot };
  }

  test('what was told as committed, merged or tagged is there, and the work goes on', async () => {
    const { shop, ceo, copyImage, reboot } = await onImage();
    await ceo.land();
    await ceo.land({ action: 'tag', name: 'v1', message: 'First' });
    const [main, tip] = [shop.git('rev-parse', 'main'), await ceo.commit({ 'b.js': 'b\n' })];
    run('sh', '-c', copyImage);
    await reboot();

    expect(shop.git('rev-parse', 'main', 'v1^{commit}', 'team/shop/ceo').split('\n')).toEqual([main, main, tip]);
    expect([shop.read('z.js'), shop.git('status', '--porcelain'), shop.git('fsck', '--no-dangling')]).toEqual([
      'z\n',
      '',
      '',
    ]);
    const again = await shop.turn('ceo');
    expect(await again.bash('git status --porcelain; git rev-parse HEAD; cat b.js')).toBe(`${tip}\nb`);
    expect(await again.land()).toMatch(/^Merged/);
    expect(shop.git('diff', '--name-only', 'v1', 'main')).toBe('b.js');
  });

  test('a merge that was in mid-checkout lands whole', async () => {
    const { shop, ceo, copyImage, reboot } = await onImage();
    const { shipment } = await ceo.proposal();
    shop.whenWriting(
      'z.js',
      `{ [ -e ../cut ] || { touch ../cut; sync ../cut .git/config .git/info/attributes; ${copyImage}; }; }`,
    );
    await ceo.ship(shipment, 'landing');
    await reboot();

    expect(shop.git('rev-list', '--merges', '--count', 'main')).toBe('0');
    expect(said(await ceo.ship(shipment, 'landing'))).toMatch(/^Merged/);
    expect([shop.read('a.js'), shop.read('z.js'), shop.git('status', '--porcelain')]).toEqual(['a\n', 'z\n', '']);
  });
});
