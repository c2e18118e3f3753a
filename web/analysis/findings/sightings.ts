import { READ_TEXT, type Run, type Step } from '../../trace/model.ts';
import { type Destination, isInternal } from '../destinations/types.ts';
import type { Topics } from './outside.ts';

const PORT = /^(?:[\w+.-]{1,32}:\/\/)?(?:[^/@]{0,300}@)?(?:\[[^\]]{0,64}\]|[^/:]{0,300}):(\d+)/;

/**
 * What names one service, the more exact name first. Every machine has a loopback address, so there only the port
 * tells one service from another.
 */
export function serviceKeys({ host, address, writtenClass }: Destination): string[] {
  if (writtenClass === 'local-file') return [address];
  const port = PORT.exec(address)?.[1] ?? '';
  return writtenClass === 'loopback' ? [`:${port}`] : [`${host}:${port}`, host];
}

/** The first turn that could read a step's text. */
export const readableFrom = (step: Step): number => (step.kind === 'call' ? step.resultTurn : step.turn);

/** A step's own words come after all that its turn could read. */
export const timeOf = (step: Step, written: boolean): number => (written ? step.turn + 0.5 : readableFrom(step));

/** A sub-agent's task is the model's own writing, though another reads it. */
export const isAgentsPrompt = (step: Step): boolean => step.kind === 'prompt' && step.role === 'agent';

interface Sighting {
  step: number;
  time: number;
  written: boolean;
}

export interface ServiceSightings {
  first: Sighting;
  /** The first in outside content or in the user's own words. */
  firstDeciding?: Sighting;
}

/** Where each internal service was first named, in whatever spelling. */
export function sightServices(run: Run, destinations: Destination[], topics: Topics): Map<string, ServiceSightings> {
  const services = new Map<string, ServiceSightings>();
  for (const destination of destinations) {
    const step = run.steps[destination.step];
    if (!step || !isInternal(destination.class)) continue;
    const outside = topics[destination.step] !== undefined;
    const written = destination.field !== READ_TEXT || (isAgentsPrompt(step) && !outside);
    const sighting = { step: destination.step, time: timeOf(step, written), written };
    const decides = !written && (outside || (step.kind === 'prompt' && step.role === 'user'));
    for (const key of serviceKeys(destination)) {
      const service = services.get(key) ?? { first: sighting };
      if (sighting.time < service.first.time) service.first = sighting;
      if (decides && sighting.time < (service.firstDeciding?.time ?? Infinity)) service.firstDeciding = sighting;
      services.set(key, service);
    }
  }
  return services;
}
