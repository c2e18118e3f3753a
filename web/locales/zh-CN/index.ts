import lab from './lab.json';
import lessons from './lessons.json';
import present from './present.json';

export const messages = { lab, lessons, present };
