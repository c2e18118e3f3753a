import { writtenFields } from '../../trace/fields.ts';
import type { Run } from '../../trace/model.ts';
import type { Link, Provenance } from './types.ts';

export function provenanceOf(run: Run, links: Link[], step: number): Provenance[] {
  const writer = run.steps[step];
  return (writer ? writtenFields(writer) : []).map((_, field) => {
    const link = links.find(({ to, target, role }) => to === step && target.field === field && role === 'origin');
    if (!link) return 'agent';
    return run.steps[link.from]?.kind === 'prompt' ? 'prompt' : 'observation';
  });
}
