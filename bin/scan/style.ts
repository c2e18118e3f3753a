import { styleText } from 'node:util';
import type { Severity } from '../../web/analysis/findings/types.ts';
import { makeVisibleLine } from '../../web/wording/visible.ts';

type Style = Severity | 'plain' | 'heading' | 'faint' | 'passed' | 'failed';

const FORMATS: Record<Style, Parameters<typeof styleText>[0]> = {
  plain: [],
  heading: 'bold',
  faint: 'dim',
  passed: 'green',
  failed: ['bold', 'red'],
  critical: ['bold', 'red'],
  high: 'red',
  medium: 'yellow',
  low: [],
  info: 'dim',
};

/** All text reaches the terminal through this, so that nothing from a trace can move the cursor or start a line. */
export type Paint = (text: string, style?: Style) => string;

export const createPaint =
  (coloured: boolean): Paint =>
  (text, style = 'plain') =>
    coloured ? styleText(FORMATS[style], makeVisibleLine(text)) : makeVisibleLine(text);
