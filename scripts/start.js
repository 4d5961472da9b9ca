// `npm start`: set up, then serve in this same process, so that signals reach the server itself.
import './set-up.js';

// npm passes SIGTERM only to the shell that it runs scripts in, which ends without passing it on.
const parent = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 500).unref();

process.argv.splice(2, 0, 'serve', '--dataset', 'demo');
await import('../bin/nosograph.js');
