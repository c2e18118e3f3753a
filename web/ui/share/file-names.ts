const MAX_STEM_LENGTH = 60;

/** A run's name as the start of a file name that is safe on any system. */
export function stemOf(name: string): string {
  const bare = name.replace(/(?:\.throughline)?\.[a-z]{2,6}$/i, '').slice(0, MAX_STEM_LENGTH);
  return bare.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'view';
}
