import { writtenText } from '../../analysis/secrets/search.ts';
import { shortened } from '../../common/shortened.ts';
import { HIDDEN_KINDS } from '../../share/document.ts';
import { type HiddenLabel, labelFor } from '../../share/labels.ts';
import type { Obstacle } from '../../share/prepare.ts';
import type { Hidden } from '../../share/redaction/hidden.ts';
import type { Sanitised } from '../../share/sanitise/sanitise.ts';
import { readText } from '../../trace/fields.ts';
import type { Step } from '../../trace/model.ts';
import { makeVisible } from '../../wording/visible.ts';
import { labelOf, type StepLabel } from '../../wording/wording.ts';

interface HiddenItem extends HiddenLabel {
  /** Absent for what the user keeps. */
  standIn?: string;
}

interface SentStep {
  index: number;
  label: StepLabel;
  text: string;
}

/** What a view would hold, for its sender to look over. */
export interface Preview {
  /** With stand-ins, as the start of a file name. */
  name: string;
  steps: number;
  notes: number;
  items: HiddenItem[];
  itemCount: number;
  /** The first steps, as they would be sent. */
  sample: SentStep[];
  /** For a link. */
  packed?: string;
  obstacle?: Obstacle;
}

const LISTED_OF_KIND = 100;
const SAMPLE_STEPS = 40;
const SAMPLE_LENGTH = 1500;

function sampleOf(step: Step, index: number): SentStep {
  const asked = step.kind === 'call' ? `${step.tool} ${writtenText(step)}` : writtenText(step);
  const text = [asked, readText(step)]
    .filter(Boolean)
    .map((part) => shortened(part, SAMPLE_LENGTH))
    .join('\n→ ');
  return { index, label: labelOf(step), text: makeVisible(text) };
}

export function previewOf({ document: { run, work }, standIns, hidden }: Sanitised): Preview {
  const all: Hidden[] = [...hidden.kept, ...standIns.keys()];
  const items = HIDDEN_KINDS.flatMap((kind) =>
    all
      .filter((one) => one.kind === kind)
      .slice(0, LISTED_OF_KIND)
      .map((one) => ({ ...labelFor(one), standIn: standIns.get(one) }))
      .sort(
        (one, other) =>
          (one.number ?? 0) - (other.number ?? 0) ||
          one.text.localeCompare(other.text) ||
          one.id.localeCompare(other.id),
      ),
  );
  return {
    name: run.name,
    steps: run.steps.length,
    notes: work.notes.length,
    items,
    itemCount: all.length,
    sample: run.steps.slice(0, SAMPLE_STEPS).map(sampleOf),
  };
}
