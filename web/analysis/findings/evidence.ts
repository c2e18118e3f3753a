import type { CutOff, Link } from '../links/types.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Activity } from './activity.ts';
import type { Topics } from './outside.ts';

/** All that findings are drawn from. */
export interface Evidence extends Activity {
  topics: Topics;
  cutOffs: (CutOff | undefined)[];
  secrets: Secrets;
  /** The links that end in a step. */
  linksTo(step: number): Link[];
}

/** `links` are ordered by `to`. */
export function linksByTarget(links: Link[], stepCount: number): (step: number) => Link[] {
  const starts = new Int32Array(stepCount + 1);
  let index = 0;
  for (let step = 0; step <= stepCount; step++) {
    while (index < links.length && (links[index] as Link).to < step) index++;
    starts[step] = index;
  }
  return (step) => links.slice(starts[step], starts[step + 1]);
}
