import addresses from './addresses.json';
import findings from './findings.json';
import lab from './lab.json';
import lessons from './lessons.json';
import notes from './notes.json';
import policy from './policy.json';
import present from './present.json';
import reading from './reading.json';
import share from './share.json';
import steps from './steps.json';
import ui from './ui.json';

export const messages = { addresses, findings, lab, lessons, notes, policy, present, reading, share, steps, ui };
