import { expect, type Locator, type Page } from '@playwright/test';

/** The notes of the run on show, as a user meets them. */
export class Notes {
  constructor(readonly page: Page) {}

  get dock() {
    return this.page.getByRole('region', { name: 'Notes on the selection' });
  }
  get field() {
    return this.dock.getByRole('textbox');
  }
  get listed() {
    return this.page.getByRole('list', { name: 'Notes', exact: true }).getByRole('listitem');
  }
  get stops() {
    return this.page.getByRole('list', { name: 'Walkthrough' }).getByRole('listitem');
  }

  /** Writes a note on whatever is selected. */
  async add(text: string) {
    await this.page.keyboard.press('n');
    await this.finish(text);
  }

  async finish(text: string) {
    await expect(this.field).toBeFocused();
    await this.field.fill(text);
    await this.page.keyboard.press('Escape');
  }

  async choose(within: Locator, item: string) {
    await within.getByRole('button', { name: /^More for this/ }).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Drags the mouse across the first place where `words` stand. */
  async selectText(within: Locator, words: string) {
    await expect(within).toContainText(words);
    const [from, to] = await within.evaluate((element, wanted) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.textContent!.includes(wanted));
      const range = new Range();
      range.setStart(walker.currentNode, walker.currentNode.textContent!.indexOf(wanted));
      range.setEnd(walker.currentNode, range.startOffset + wanted.length);
      const boxes = [...range.getClientRects()];
      return [boxes[0]!.toJSON(), boxes.at(-1)!.toJSON()];
    }, words);
    await this.page.mouse.move(from.left + 1, from.top + from.height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(to.right - 1, to.top + to.height / 2, { steps: 3 });
    await this.page.mouse.up();
  }
}
