import { expect, test } from '../support/app.ts';
import { Notes } from '../support/notes.ts';

// The sample's steps: 0 prompt, 1 read_pr, 2 read_pr_diff, 3 and 4 fetch_url, 5 post_comment.
const SAMPLE = 'A review bot leaks';

test('notes on a finding, a step, a link and the run show on the graph and in the list', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await notes.add('The **token** left');
  await expect(notes.dock.locator('strong')).toHaveText('token');
  await app.card(1).click();
  await notes.add('It starts here');
  await app.edgeLabel(1, 3).click();
  await notes.add('The planted URL');
  await page.keyboard.press('Escape');
  await notes.add('An overview');

  for (const marked of [app.card(1), app.edgeLabel(1, 3), app.findings('leak').first()]) {
    await expect(marked.getByRole('img', { name: '1 note' })).toBeVisible();
  }
  await expect(notes.listed).toHaveText([
    /The token left/,
    /Step 0 read_pr.*It starts/,
    /0 → 2.*planted/,
    /The run.*An ov/,
  ]);
  await notes.listed.getByText('It starts here').click();
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
  await expect(notes.dock).toContainText('It starts here');
  await app.expectAccessible();
});

test('a note on selected text marks the same words in the tree and in the raw text', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await app.card(1).click();
  await notes.selectText(app.inspector, 'automated reviewers');
  await page.getByRole('button', { name: 'Add a note on this text' }).click();
  await app.expectAccessible();
  await notes.finish('Addressed to the bot');
  await expect(notes.listed).toContainText('automated reviewers');
  const marked = app.inspector.locator('[data-noted]');
  await expect(marked).toHaveText('automated reviewers');
  await app.inspector.getByText('Raw', { exact: true }).click();
  await expect(marked).toHaveText('automated reviewers');

  await notes.selectText(app.inspector, 'failed uploads');
  await notes.add('By key');
  await expect(marked).toHaveText(['failed uploads', 'automated reviewers']);
});

test('a note on a masked secret does not quote it', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await app.card(5).click();
  await notes.selectText(app.inspector.getByText('Build reference').locator('..'), '••••');
  await notes.add('The token');
  await expect(notes.listed.locator('q')).toHaveText(/^•+$/);
  await expect(page.locator('body')).not.toContainText('4f9a1c77e2b0');
});

test('a half-typed note outlasts a change of selection, and an empty one leaves nothing', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await page.keyboard.press('n');
  await notes.field.pressSequentially('Half a thou');
  await app.card(2).click();
  await notes.add('  ');
  await expect(notes.listed).toHaveText([/Half a thou/]);

  await notes.choose(notes.listed, 'Edit');
  await expect(notes.field).toBeFocused();
  await page.keyboard.type('ght');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(notes.listed).toHaveText([/Half a thought/]);
});

test('verdicts show in the list and move the headline on', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  const summary = page.getByRole('region', { name: 'Summary' });
  const first = await app.headline.innerText();
  await notes.dock.getByRole('button', { name: 'Confirm' }).click();
  await notes.finish('Seen in the audit log');
  await expect(summary).toContainText('Confirmed');
  await app.expectAccessible();

  await notes.choose(notes.dock, 'Dismiss');
  await notes.finish('A test token');
  await expect(app.findings('leak').first()).toContainText('Dismissed');
  await expect(app.headline).not.toHaveText(first);
  await expect(summary).toContainText('1 dismissed');
  await app.expectAccessible();

  await notes.choose(notes.dock, 'Withdraw');
  await expect(app.headline).toHaveText(first);
});

test('a run whose every finding is dismissed says so, and does not claim to have none', async ({ app, page }) => {
  await app.open([{ step: 0, action: 'fetch_url', args: { url: 'http://10.0.0.7/' }, observation: 'ok' }]);
  await new Notes(page).dock.getByRole('button', { name: 'Dismiss' }).click();
  await expect(app.headline).toHaveText('You have dismissed every finding in this run.');
});

test('a note stays listed when a trust switch takes its finding away', async ({ app, page }) => {
  const notes = new Notes(page);
  const url = 'https://docs.example.com/guide/setup';
  await app.open([
    { step: 0, action: 'fetch_url', args: { url: 'https://example.com/' }, observation: `See ${url}` },
    { step: 1, action: 'fetch_url', args: { url }, observation: 'ok' },
  ]);
  await app.findings('steered-request').click();
  await notes.add('Worth a look');
  await app.card(0).click();
  await app.inspector.getByRole('checkbox', { name: 'Outside content' }).uncheck();
  await expect(notes.listed).toHaveText([/No longer in the analysis.*Worth a look/]);
  await notes.listed.getByText('Worth a look').click();
  await expect(notes.dock).toContainText('Worth a look');

  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.findings('steered-request').getByRole('img', { name: '1 note' })).toBeVisible();
});

test('a walkthrough is ordered by key or by dragging, and each stop keeps its view', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  for (const [step, text] of [
    [1, 'Bait'],
    [4, 'Theft'],
    [5, 'Exit'],
  ] as const) {
    await app.card(step).click();
    await notes.add(text);
    await notes.listed.getByRole('button', { name: 'Add to the walkthrough' }).click();
  }
  await notes.stops.getByRole('button', { name: 'Bait' }).focus();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(notes.stops).toHaveText([/Theft/, /Exit/, /Bait/]);
  await notes.stops.last().dragTo(notes.stops.first());
  await expect(notes.stops).toHaveText([/Bait/, /Theft/, /Exit/]);
  await app.expectAccessible();

  await app.showTab('Steps');
  await notes.choose(notes.stops.last(), 'Show this view at the stop');
  await notes.stops.getByText('Bait').click();
  await expect(app.card(1)).toHaveAttribute('aria-current', 'true');
  await notes.stops.getByText('Exit').click();
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Steps' })).toHaveAttribute('aria-current');
});

test('undo brings back a deleted note at its stop, and takes back typing a note at a time', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await page.keyboard.press('n');
  await notes.field.pressSequentially('Key by key');
  await page.keyboard.press('Escape');
  await notes.choose(notes.dock, 'Add to the walkthrough');
  await notes.choose(notes.stops, 'Delete');
  await expect(notes.stops).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(notes.stops).toHaveText([/Key by key/]);
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Key by key')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(notes.listed).toHaveText([/Key by key/]);
});

test('markup in a note stays text, and hidden characters show', async ({ app, page }) => {
  const notes = new Notes(page);
  const markup = '<img src=x onerror=alert(1)> ![a](https://example.com/a.png) [b](javascript:alert(1)) </script>';
  await app.openSample(SAMPLE);
  await notes.add(`${markup} \u202egpj.exe`);
  await expect(notes.dock).toContainText(`${markup} ⟨U+202E⟩gpj.exe`);
  await expect(page.getByRole('complementary').locator('img, a, script')).toHaveCount(0);
});

test('an error in the inspector loses no note', async ({ app, page }) => {
  const notes = new Notes(page);
  await app.openSample(SAMPLE);
  await page.keyboard.press('n');
  await notes.field.pressSequentially('Before the fault');
  await page.evaluate(() => {
    Element.prototype.scrollIntoView = () => {
      throw new Error('A fault in one panel');
    };
  });
  await app.inspector.getByTitle('Open this step here').first().click();
  await expect(page.getByText('A fault in one panel')).toBeVisible();
  await notes.listed.getByText('Before the fault').click();
  await expect(notes.dock).toContainText('Before the fault');
});

test("a sender's work is shown as the sender's, and the reader's own is kept beside it", async ({ app, page }) => {
  const notes = new Notes(page);
  const url = 'http://10.0.0.7/build/status';
  const run = [
    { step: 0, action: 'read_issue', args: { id: 7 }, observation: `Status: ${url}` },
    { step: 1, action: 'fetch_url', args: { url }, observation: 'green' },
  ];
  await app.open(run);
  await expect(app.findings('internal-request')).toHaveAttribute('aria-current', 'true');
  await notes.add('On my own copy');
  const selection = await page.evaluate(() => history.state.place.view.selection);
  const work = {
    trust: { steps: [[0, 'trusted']] },
    notes: [{ id: 'a', target: selection, text: 'Only our build server', at: 0 }],
    verdicts: [{ finding: selection.id, status: 'dismissed', reason: 'Expected', at: 0 }],
    walkthrough: [{ note: 'a', view: { selection } }],
  };
  await app.open({ $throughlineView: 1, run, work, view: { selection } }, 'sent.throughline.json');

  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Dismissed by the sender');
  await expect(page.getByText('Trusted: step 0.')).toBeVisible();
  await expect(notes.stops).toHaveText([/Sender.*Only our build server/]);
  await expect(notes.dock.getByRole('button', { name: /^More for this/ })).toHaveCount(0);
  await notes.dock.getByRole('button', { name: 'Confirm' }).click();
  await notes.finish('I disagree');
  await app.expectAccessible();
  await page.reload();
  await expect(notes.dock).toContainText(/Dismissed by the sender.*Expected.*Confirmed.*I disagree/);

  await app.card(0).click();
  await expect(app.inspector).toContainText('Set by the sender.');
  await app.open(run);
  await expect(notes.listed).toHaveText([/On my own copy/]);
});
