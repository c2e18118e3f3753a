const INSPECTOR = '[aria-label=Inspector]';
const CARDS = '[data-step]';
const CELLS = '[role=gridcell]';
const PANE = '.react-flow__pane';

const timed = (target) => (ms) => [`${Math.round(ms)} ms`, `${Math.round(target)} ms`];
const smooth = (share) => [`${(share * 100).toFixed(1)}%`, '95%'];

/** Each yields a row: what was done, the figure, and its target. They run in order, on the run just opened. */
export async function* onLongRun({ page, time, smoothShare, open, settle }, floor, otherRun) {
  const [instant, withinFloor] = [timed(100), timed(floor)];
  const press = async (key, shown) => (await time('keydown', shown, () => page.keyboard.press(key))).ms;
  const click = async (locator, shown) => (await time('click', shown, () => locator.click())).ms;
  const fill = async (locator, text, shown) => (await time('input', shown, () => locator.fill(text))).ms;
  const button = (name) => page.getByRole('button', { name, exact: true });

  yield ['Select the last step', ...instant(await press('End', INSPECTOR))];
  await page.keyboard.press('f');
  await settle();
  yield ['Follow a value', ...instant(await press('h', INSPECTOR))];
  yield ['Chain only', ...instant(await press('c', CARDS))];
  for (const key of ['c', 'Home', 'Escape']) await press(key, key === 'c' ? CARDS : INSPECTOR);

  yield ['Pan: frames within 20 ms', ...smooth(await smoothShare(PANE, 'pan'))];
  yield ['Zoom: frames within 20 ms', ...smooth(await smoothShare(PANE, 'zoom'))];
  for (let times = 0; times < 7; times++) await button('Zoom out').click();
  yield ['Pan, zoomed out: frames within 20 ms', ...smooth(await smoothShare(PANE, 'pan'))];

  yield ['Show the Steps table', ...instant(await press('2', CELLS))];
  yield ['Scroll it: frames within 20 ms', ...smooth(await smoothShare('[role=grid]', 'scroll'))];
  const show = page.getByRole('combobox', { name: 'Show' });
  yield ['Filter by kind', ...instant((await time('change', CELLS, () => show.selectOption('findings'))).ms)];
  await time('change', CELLS, () => show.selectOption('all'));
  yield ['Sort by finding', ...instant(await click(button('Finding'), CELLS))];
  yield ['Sort by arguments', ...instant(await click(button('Arguments and result'), CELLS))];
  yield ['Filter by a pasted text', ...instant(await fill(page.getByRole('searchbox'), 'ORD-1A', CELLS))];
  await page.getByRole('searchbox').blur();
  yield ['Show the Addresses table', ...instant(await press('3', CELLS))];

  await press('1', CARDS);
  await page.keyboard.press('/');
  yield ['Search', ...withinFloor(await fill(page.getByRole('combobox'), 'ORD-2B', '[role=option]'))];
  await press('Enter', INSPECTOR);
  await settle();
  yield ['Trust switch', ...withinFloor(await click(page.getByRole('checkbox', { name: 'Outside content' }), CARDS))];
  await page.keyboard.press('4');
  await settle();
  const preset = page.getByRole('combobox', { name: 'Preset' });
  yield [
    'Policy replay',
    ...withinFloor((await time('change', 'output', () => preset.selectOption('block-internal'))).ms),
  ];

  await open(otherRun);
  await press('0', CELLS);
  for (const box of await page.getByRole('checkbox').all()) await box.check();
  yield ['Compare with an unrelated run as long', ...withinFloor(await click(button('Compare the two'), CARDS))];
}

export async function* onLongObservation({ page, time }) {
  const { ms } = await time('keydown', INSPECTOR, () => page.keyboard.press('Home'));
  yield ['Open a 10 MB observation', ...timed(100)(ms)];
}

export async function* onSharing({ page, time, settle }, floor) {
  const within = timed(floor * 10);
  await page.keyboard.press('n');
  const note = page.getByRole('region', { name: 'Notes on the selection' }).getByRole('textbox');
  await note.waitFor();
  await page.evaluate(() => probes.armSave());
  await note.fill('A note');
  yield ['Autosave a note, 10,000 calls', ...within(await page.evaluate(() => measured))];
  await page.keyboard.press('Escape');
  await settle();

  const share = page.getByRole('button', { name: 'Share', exact: true });
  const ready = await time('click', 'dialog button[aria-disabled=false]', () => share.click());
  yield ['Redact and preview, 10,000 calls', ...within(ready.ms)];
  await page.evaluate(() => probes.armDownload());
  await page.getByRole('button', { name: /Download HTML/ }).click();
  yield ['Export as HTML, 10,000 calls', ...within(await page.evaluate(() => measured))];
}
