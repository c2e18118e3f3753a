#!/usr/bin/env node
import { runCommand } from './command.ts';

const { argv, stdin, stdout, stderr } = process;
process.exitCode = await runCommand(argv.slice(2), {
  stdin,
  stdout,
  stderr,
  appFolder: new URL('../app/', import.meta.url),
});
