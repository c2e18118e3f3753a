import { expose } from 'comlink';
import { api } from './api.ts';
import { rehearse } from './rehearsal.ts';

expose(api);
void rehearse();
