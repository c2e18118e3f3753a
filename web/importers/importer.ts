import type { Json, JsonObject, Run } from '../trace/model.ts';
import { isObject } from './json.ts';
import type { Reading } from './reading.ts';

export type Node = Json[] | JsonObject;

/** An array or object somewhere in a file, with the way back to the top. */
export interface Find {
  node: Node;
  parent?: Find;
}

export interface Importer {
  /** Asked of every array and object from the top down, so it must be quick. The search does not enter a match. */
  recognises(node: Node): boolean;
  /** Gets every match of the file at once, in file order, since one run may be spread over many. */
  read(finds: Find[], reading: Reading): Run[];
}

export const SAMPLE_SIZE = 64;

/** Enough of an array's objects to tell what it holds; none for anything but an array. */
export function sampleOf(node: Node): JsonObject[] {
  return Array.isArray(node) ? node.slice(0, SAMPLE_SIZE).filter(isObject) : [];
}

/** The find and the objects around it, nearest first, up to the list item or line that holds them all. */
export function surroundings(find: Find): Find[] {
  const around = [find];
  for (let at = find.parent; at && !Array.isArray(at.node); at = at.parent) around.push(at);
  return around;
}

/** The list item or line that a find is part of. */
export const recordOf = (find: Find): Find => surroundings(find).at(-1) ?? find;
