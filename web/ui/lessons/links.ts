import { type Teaching, useTeaching } from '../../state/teaching.ts';

const OWN_HASH = /^#(?:lab|lesson=(.*))$/;

export const lessonHash = (name: string): string => `#lesson=${name}`;
export const enterLab = async (): Promise<void> => (await import('../../state/lab.ts')).openLab();

function hashOf({ guide }: Teaching): string {
  if (guide === 'lab') return '#lab';
  return guide?.name ? lessonHash(guide.name) : '';
}

async function follow(address: string): Promise<void> {
  const [hash, name] = OWN_HASH.exec(new URL(address).hash) ?? [];
  if (!hash || hash === hashOf(useTeaching.getState())) return;
  await (name === undefined ? enterLab() : (await import('./built-in.ts')).openNamed(name));
}

/** Opens the lesson or the lab that the address names, and keeps the address naming whichever is open. */
export function startLessonLinks(): void {
  // By the time of this event the open lesson has closed, and has taken its name out of `location`.
  addEventListener('hashchange', ({ newURL }) => follow(newURL));
  useTeaching.subscribe((now, before) => {
    const hash = hashOf(now);
    if (hash === hashOf(before) || !(hash || OWN_HASH.test(location.hash))) return;
    history.replaceState(history.state, '', hash || location.href.replace(/#.*/, ''));
  });
  void follow(location.href);
}
