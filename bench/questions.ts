// Times the example questions on the graph of NOSOGRAPH_HOME or NEO4J_URI: npx tsx bench/questions.ts
import { median } from 'd3-array';
import { queryRunner } from '../src/api/run-query.js';
import { silent } from '../src/domain/progress.js';
import { loadConfiguration } from '../src/services/configuration.js';
import { Nosograph } from '../src/services/nosograph.js';
import { EXAMPLES } from '../test/support/examples.js';

const RUNS = 5;
const HUBS = '{ paths(from: "breast cancer", to: "cancer", maxLength: 4) { pathCount nodes { share } } }';

const app = await Nosograph.open(loadConfiguration(), silent);
const run = await queryRunner(app);
console.log('| Operation | First, ms | Warm, ms | Warm CPU, ms |\n| --- | --- | --- | --- |');
for (const { file, text } of [...EXAMPLES, { file: 'hub to hub, four links', text: HUBS }]) {
  const times = [];
  for (let turn = 0; turn <= RUNS; turn++) {
    const [start, usage] = [performance.now(), process.cpuUsage()];
    const { errors } = await run(text);
    if (errors) throw new Error(`${file}: ${errors[0].message}`);
    const { user, system } = process.cpuUsage(usage);
    times.push({ wall: performance.now() - start, cpu: (user + system) / 1000 });
  }
  const [first, ...warm] = times;
  const figures = [first.wall, median(warm, ({ wall }) => wall)!, median(warm, ({ cpu }) => cpu)!];
  console.log(`| ${file} | ${figures.map(Math.round).join(' | ')} |`);
}
await app.close();
