import * as v from 'valibot';
import { READ_TEXT } from './model.ts';

/** A step's place in its run, an offset or a count. */
export const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const RANGE = { start: index, end: index };
export const FIELD_RANGE = { field: v.pipe(v.number(), v.safeInteger(), v.minValue(READ_TEXT)), ...RANGE };
