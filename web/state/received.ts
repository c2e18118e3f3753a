import type { Carried } from '../worker/library.ts';
import { type Library, useLibrary } from './library.ts';

/** What came with the run on show, if it came in a view. */
const carriedWithRun = ({ files, overview }: Library): Carried | undefined =>
  overview && files.find(({ runIds }) => runIds.includes(overview.id))?.carried;

export const useCarried = (): Carried | undefined => useLibrary(carriedWithRun);

/** Whether the run on show came with some of its text removed, so that it cannot be analysed again. */
export const isRunSealed = (library = useLibrary.getState()): boolean => carriedWithRun(library)?.isSealed ?? false;

export const useIsSealed = (): boolean => useLibrary(isRunSealed);
