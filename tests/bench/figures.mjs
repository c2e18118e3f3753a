import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const grouped = (number) => Math.round(number).toLocaleString('en');
export const megabytes = (bytes) => `${bytes < 1e6 ? (bytes / 1e6).toFixed(1) : grouped(bytes / 1e6)} MB`;
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
export const memoryTarget = (fileBytes) => 5 * fileBytes + 100e6;

export const nameOf = ({ calls, shape = 'mixed', format = 'steps', files }) =>
  `${shape}, ${format}, ${files ? `${grouped(files)} files of ` : ''}${grouped(calls)} calls`;

export const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

export function printHead(columns) {
  console.log();
  printRow(columns);
  printRow(columns.map((_, column) => (column === 0 ? '---' : '---:')));
}

export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
