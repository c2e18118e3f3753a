import addresses from './addresses.json';
import command from './command.json';
import findings from './findings.json';
import policy from './policy.json';
import reading from './reading.json';
import steps from './steps.json';
import ui from './ui.json';

export const en = { addresses, command, findings, policy, reading, steps, ui };
