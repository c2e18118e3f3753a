import type { TFunction } from 'i18next';
import type { ReadError } from '../importers/types.ts';
import { MAX_VIEW_BYTES, type ViewProblem } from '../share/problems.ts';
import { wantsExample, wordReadError } from './reading.ts';

type FileError = ReadError | ViewProblem;

const isViewProblem = (error: FileError): error is ViewProblem => error.code.startsWith('view-');

export const fileWantsExample = (error: FileError): boolean => !isViewProblem(error) && wantsExample(error);

/** Why a trace or a view could not be read. */
export function wordFileError(error: FileError, t: TFunction): string {
  if (!isViewProblem(error)) return wordReadError(error, t);
  return t(`share.problem.${error.code}`, { replace: { ...error, megabytes: MAX_VIEW_BYTES / 1e6 } });
}
