import { fromEvent } from 'file-selector';
import { isPassedOver } from '../../importers/folders.ts';
import { openSources } from '../../state/opening.ts';

export const FILE_INPUT_ID = 'trace-files';

export const chooseFiles = (): void => document.getElementById(FILE_INPUT_ID)?.click();

export function chooseFolder(): void {
  Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
    onchange: openFilesOf,
  }).click();
}

/** Inside a folder, hidden files and folders such as .git are left out, as they are by `scan`. */
const isHiddenInFolder = (path: string): boolean => path.split('/').slice(1).some(isPassedOver);

/** Opens the files of a drop, a paste or a file input, folders included. */
export async function openFilesOf(event: unknown): Promise<void> {
  const files = (await fromEvent(event)).flatMap((file) => ('relativePath' in file ? [file] : []));
  const sources = files
    .map((file) => ({ name: file.relativePath.replace(/^\.?\//, ''), blob: file }))
    .filter(({ name }) => !isHiddenInFolder(name));
  await openSources(sources);
}
