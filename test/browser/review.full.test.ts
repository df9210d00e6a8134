import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { call } from '@lampson/scripted-model';
import type { Locator, Page } from 'playwright-core';
import { add, bash, done, merge, send, update } from '../support/beats.ts';
import { PNG } from '../support/sample-files.ts';
import { useStage } from '../support/stage.ts';
import { PHONE, useBrowser } from './browser.ts';

const stage = useStage();
const MOST_TABS = 100;
const CART = ['const tax = 0.2;', 'export function total(sum) {', '  return sum * (1 + tax);', '}', ''].join('\n');

const STORY = {
  ceo: [
    [add('Sumar el carrito', { owner: 'dev' })],
    [call('ship', { action: 'merge', branch: 'dev', message: 'Añade el **total** del carrito' })],
    [merge('dev'), done('El carrito está en main.')],
  ],
  dev: [
    [
      call('write', { path: 'cart.js', content: CART }),
      bash('echo Carito > NOTES.md && git add -A && git commit -qm "Add the cart"'),
      update(1, { status: 'review', notes: 'Supuse un IVA del 20 %.' }),
    ],
    [
      bash('echo "size $(wc -c < /attachments/captura.png)"'),
      bash("sed -i 's/0.2;/0.21;/' cart.js && echo Carrito > NOTES.md && git commit -qam 'Mend the cart'"),
      send('ceo', 'Corregido.'),
    ],
  ],
};

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${target.toString()}`);
}

describe.each(['chromium', 'firefox'] as const)('in %s', (engine) => {
  const visit = useBrowser(stage, engine);

  test('a review goes to a landed merge by keyboard alone, on a phone, in Spanish', async () => {
    const { project, run } = await stage.start(STORY, { members: { ceo: '', dev: 'ceo' } });
    const first = await run.asked();
    const { page, sees, audit } = await visit('/', { viewport: PHONE.viewport, locale: 'es-ES' });
    const { keyboard } = page;
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const use = async (name: string | RegExp) => {
      await tabTo(page, button(name));
      await keyboard.press('Enter');
    };
    const comment = async (text: string) => {
      await page.locator('textarea:focus').waitFor();
      await keyboard.type(text);
      await keyboard.press('Control+Enter');
    };

    await use(/^Bandeja, 1/);
    await sees('Por qué, en palabras de los miembros');
    await sees('Supuse un IVA del 20 %.');
    await sees('Añade el total del carrito');
    await use('Comentar la línea 1 de NOTES.md');
    await comment('Lleva dos erres.');
    await use('Comentar la línea 1 de cart.js');
    await comment('El IVA es del 21 %.');
    await keyboard.press('ArrowDown');
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
    await comment('Redondea a céntimos.');
    await audit();

    await use('Devolver con 3 comentarios');
    await keyboard.type('Mira la captura.');
    const screenshot = join(project.root, 'captura.png');
    writeFileSync(screenshot, PNG);
    const picking = page.waitForEvent('filechooser');
    await use('Adjuntar archivos');
    await (await picking).setFiles(screenshot);
    await sees('captura.png');
    await audit();
    await use('Denegar y enviar 3 comentarios');

    await run.wait(async () => (await run.approvals()).some(({ id }) => id > first.id));
    expect(stage.briefingsOf('dev')[1]).toMatch(
      /cart\.js:3\n.*> +return sum \* \(1 \+ tax\);\n.*Redondea a céntimos\./,
    );
    expect(stage.resultsOf('dev').join()).toContain(`size ${PNG.length}`);
    await button(/^Bandeja, 1/).waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await use(/^Bandeja, 1/);
    const rounding = page.getByRole('listitem').filter({ hasText: 'Redondea a céntimos.' });
    await rounding.getByText('El archivo ha cambiado, pero no esta línea').waitFor();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'El IVA es del 21 %.' })
      .locator('ins', { hasText: '0.21' })
      .waitFor();
    await audit();

    await use('Ejecutarla o editarla');
    const folder = await page.locator('.review-folder code', { hasText: 'reviews' }).innerText();
    execFileSync('sed', ['-i', 's/return \\(.*\\);/return Math.round(\\1 * 100) \\/ 100;/', join(folder, 'cart.js')]);
    await use('Volver a mirar');
    await sees('Sin commit, así que no forman parte: cart.js');
    await audit();
    await use('Hacer commit de todo y actualizarla');
    await sees('No tiene nada más que la propuesta.');
    await sees('3 commits');
    await use('Solo esta vez');

    await run.until('done');
    expect(project.read('cart.js')).toContain('0.21;\nexport function total(sum) {\n  return Math.round(');
    expect(project.git('log', '-1', '--format=%an', '--no-merges', 'main', '--', 'cart.js')).toBe('Person');
    expect(project.git('ls-files')).toBe('NOTES.md\nREADME.md\ncart.js');
  });
});
