// Preloaded into a measured process. It reports the peak resident size in bytes on descriptor 3.
const { writeSync } = require('node:fs');

process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS * 1024)));
