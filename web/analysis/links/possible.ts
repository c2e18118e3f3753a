import type { Run } from '../../trace/model.ts';
import type { Destination } from '../destinations/types.ts';
import type { Flow } from './flow.ts';
import type { CutOff, Link } from './types.ts';

interface Context {
  cutOffs: (CutOff | undefined)[];
  destinations: Destination[];
  outside: boolean[];
}

export function withPossibleLinks(_run: Run, flow: Flow, _context: Context): Link[] {
  return flow.links;
}
