import { expect, test } from 'vitest';
import type { Json } from '../../trace/model.ts';
import { call } from '../../trace/testing/story.ts';
import cases from './testing/cases.json';
import { destinationsOf } from './testing/found.ts';

// The cases are model-labelled. Their first words name the kind of case.
test.each(cases)('$why: $args', ({ tool, args, expect: wanted }) => {
  const found = destinationsOf([call(tool, args as Json, '')]);
  expect(found.map((destination) => ({ class: destination.class }))).toEqual(wanted);
});
