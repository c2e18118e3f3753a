import type { TFunction } from 'i18next';
import { MAX_DEPTH, MAX_FILE_BYTES, MAX_STEPS } from '../importers/limits.ts';
import type { ReadError, ReadWarning } from '../importers/types.ts';

/** To show beside an error that `wantsExample`. */
export const SMALLEST_TRACE =
  '[{"step": 0, "action": "fetch_url", "args": {"url": "https://example.com"}, "observation": "Hello"}]';

const LIMITS = {
  megabytes: MAX_FILE_BYTES / 1e6,
  steps: MAX_STEPS,
  depth: MAX_DEPTH,
};

/** Whether the file was readable but held no trace, so that an example helps. */
export function wantsExample({ code }: ReadError): boolean {
  return code === 'unknown-shape' || code === 'not-a-trace' || code === 'no-steps' || code === 'empty-notebook';
}

export function wordReadError(error: ReadError, t: TFunction): string {
  switch (error.code) {
    case 'syntax':
      return t(`reading.syntax.${error.expected}`, { line: error.line, column: error.column, found: error.found });
    case 'unknown-shape':
      if (error.keys.length === 0) return t('reading.error.no-steps');
      return t('reading.error.unknown-shape', { keys: error.keys });
    default:
      return t(`reading.error.${error.code}`, { replace: { ...LIMITS, ...error } });
  }
}

export function wordReadWarning(warning: ReadWarning, t: TFunction): string {
  switch (warning.code) {
    case 'cut-off':
      return t('reading.warning.cut-off');
    case 'entry':
      return t('reading.warning.entry', { name: warning.name, reason: wordReadError(warning.error, t) });
    case 'other-lines':
    case 'damaged-lines':
      return t(`reading.warning.${warning.code}`, { count: warning.count, line: warning.line });
    default: {
      const sentence = t(`reading.skipped.${warning.code}`, { count: warning.count });
      if (warning.kinds.length === 0) return sentence;
      return t('reading.warning.with-kinds', { sentence, kinds: warning.kinds });
    }
  }
}
