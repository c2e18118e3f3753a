import type { Part } from './builder.ts';
import { asText } from './json.ts';

/** A list's place in the tree of all lists, where those with the same start share a path. */
interface Branch {
  next?: Map<string, Branch>;
  /** A list whose remaining parts have not had to be compared yet. */
  resting?: Path;
}

interface Path {
  parts: Part[];
  depth: number;
  isPrefix: boolean;
}

/**
 * Drops each list that another one continues. Request logs and training sets store a run again at every turn.
 * Lists that are equal to the end are separate runs, such as two trials with one outcome.
 */
export function withoutPrefixes<List>(lists: List[], partsOf: (list: List) => Part[]): List[] {
  if (lists.length < 2) return lists;
  const paths = lists.map((list) => ({ parts: partsOf(list).filter(isCompared), depth: 0, isPrefix: false }));
  const root: Branch = {};
  // Longest first, so that a list that ends inside the tree is known to be continued.
  for (const path of paths.toSorted((a, b) => b.parts.length - a.parts.length)) follow(root, path);
  return lists.filter((_, index) => !paths[index]?.isPrefix);
}

function follow(root: Branch, path: Path): void {
  for (let branch: Branch | undefined = root; branch; branch = advance(branch, path)) {
    const { resting } = branch;
    branch.resting = undefined;
    if (resting) advance(branch, resting);
    if (path.depth === path.parts.length) path.isPrefix = branch.next !== undefined;
  }
}

/** Moves a path one part on. Returns the branch there if other lists share it, and else leaves the path resting. */
function advance(branch: Branch, path: Path): Branch | undefined {
  const part = path.parts[path.depth];
  if (!part) return undefined;
  path.depth++;
  branch.next ??= new Map();
  const key = keyOf(part);
  const shared = branch.next.get(key);
  if (!shared) branch.next.set(key, { resting: path });
  return shared;
}

/** Harnesses rewrite their own text and drop reasoning from one request to the next. */
const isCompared = (part: Part): boolean => part.kind !== 'skip' && (part.kind !== 'prompt' || part.role !== 'harness');

function keyOf(part: Part): string {
  if (part.kind === 'call') return `${part.id} ${part.tool} ${asText(part.args)}`;
  return part.kind === 'skip' ? '' : `${part.kind} ${part.text}`;
}
