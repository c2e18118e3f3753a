import type { Run } from '../trace/model.ts';

/** Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

export type SyntaxCause = 'value' | 'key' | 'colon' | 'comma' | 'quote';

export type ReadError =
  | { code: 'empty' | 'too-large' | 'too-many-steps' | 'too-deep' | 'binary' | 'bad-archive' }
  | { code: 'empty-archive' | 'empty-notebook' | 'no-steps' | 'newer-version' }
  | ({ code: 'encoding' | 'cut-off' } & Place)
  // `found` and `start` quote the file, so they must be masked before they go to a log.
  | ({ code: 'syntax'; expected: SyntaxCause; found: string } & Place)
  | { code: 'not-a-trace'; start: string }
  | { code: 'unknown-shape'; keys: string[] }
  | { code: 'unexpected'; detail: string };

/** What `count` counts in a warning. */
export type Skipped =
  | 'unknown-records'
  | 'unknown-parts'
  | 'orphan-results'
  | 'reasoning'
  | 'demonstrations'
  | 'other-traces'
  | 'other-cells'
  | 'empty-runs'
  | 'no-content'
  | 'missing-sub-agents';

export type ReadWarning =
  | { code: Skipped; count: number; kinds: string[] }
  | { code: 'other-lines' | 'damaged-lines'; count: number; line: number }
  | { code: 'cut-off' }
  | { code: 'entry'; name: string; error: ReadError };

export interface TraceFile {
  name: string;
  runs: Run[];
  warnings: ReadWarning[];
  error?: ReadError;
}
