// Times every command and root field on one data set, in a home of its own: npm run width -- demo|public|FOLDER
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { median, quantile } from 'd3-array';
import { packageFile } from '../../src/domain/package-file.js';
import { startNode } from '../../test/support/run-cli.js';
import { existingFolder } from '../harness/existing-folder.js';
import { post, UNLIMITED } from '../harness/hammer.js';
import { secondsOf } from '../harness/in-turn.js';
import { fieldOperations } from './fields.js';

const command = new Command('npm run width --')
  .argument('<data>', 'demo, public, or a folder of files to import')
  .option('--from <folder>', "the public set's files", packageFile('../shared/data/raw'))
  .option('--home <folder>', 'keep the graph here, to go on later with --skip load')
  .option('--skip <names...>', 'commands and fields to leave out, or writes', [] as string[])
  .parse();
const [data] = command.args;
const { from, skip, home: kept } = command.opts();
const load = loadArguments();
const home = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'nosograph-width-'));
mkdirSync(home, { recursive: true });
const env = { ...UNLIMITED, NEO4J_URI: '', NOSOGRAPH_HOME: home, NOSOGRAPH_WRITE_TOKEN: 'width' };
const PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
const start = (...args: string[]) =>
  startNode(['--import', PEAK, packageFile('bin/nosograph.js'), ...args], { env, cwd: home });
const report = (name: string, figure: string) => console.log(`${name}\t${figure}`);
const gigabytes = (stderr: string) =>
  `${(Number(/peak (\d+)\s*$/.exec(stderr)?.[1]) / 2 ** 20).toFixed(2)} GB`;
const milliseconds = (value?: number) => `${value?.toFixed(value < 10 ? 1 : 0)} ms`;

function loadArguments(): string[] {
  if (data === 'demo') return ['load', 'demo'];
  if (data === 'public')
    return [
      'load',
      'public',
      '--from',
      existingFolder(command, from, "Name the public set's files with --from."),
    ];
  const folder = existingFolder(command, data, 'Give demo, public, or a folder of files to import.');
  return ['import', ...readdirSync(folder).map((name) => join(folder, name))];
}

async function time(name: string, ...args: string[]) {
  if (skip.includes(name)) return;
  const began = performance.now();
  const { code, stderr } = await start(...args).done;
  if (code !== 0) throw new Error(`${name} failed: ${stderr}`);
  report(name, `${((performance.now() - began) / 1000).toFixed(1)} s, ${gigabytes(stderr)}`);
}

async function serving(name: string, work?: (address: string) => Promise<void>) {
  const server = start('serve', '--port', '0');
  try {
    let address = '';
    report(
      name,
      `${(await secondsOf(async () => ([, address] = await server.printed(/ready at (\S+)\//)))).toFixed(1)} s`,
    );
    await work?.(address);
  } finally {
    server.child.kill();
    const { stderr } = await server.done;
    if (work) report('server', gigabytes(stderr));
  }
}

async function timeFields(address: string) {
  const ask = (fields: string) => post(address, `{ ${fields} }`);
  const scored = async () => {
    while (
      await ask('meta { scoresStale scoring { step } }').then(({ meta }) => meta.scoresStale || meta.scoring)
    )
      await sleep(200);
  };
  await scored();
  const ids: Record<string, string[]> = {};
  for (const list of ['disease', 'term', 'gene', 'lncRna', 'miRna', 'drug']) {
    ids[list] = (await ask(`all: ${list}s(first: 5000, sort: LINKS) { nodes { id } }`)).all.nodes.map(
      ({ id }) => id,
    );
  }
  let turn = 0;
  const pick = (list: string) => JSON.stringify(ids[list][(turn++ * 7) % Math.min(29, ids[list].length)]);
  const some = (list: string, count: number) => JSON.stringify(ids[list].slice(turn % 5, (turn % 5) + count));
  const rounds = Array.from({ length: 6 }, () => fieldOperations(pick, some));
  for (const name of Object.keys(rounds[0]).filter((one) => !skip.includes(one))) {
    const times: number[] = [];
    for (const round of rounds) times.push(1000 * (await secondsOf(() => ask(round[name]))));
    report(name, `${milliseconds(median(times.slice(1)))} (first ${milliseconds(times[0])})`);
  }

  const lookUps = async (isOver: () => boolean) => {
    const times: number[] = [];
    for (let at = 0; !isOver(); at++) {
      const id = JSON.stringify(ids.lncRna[(at * 7919) % ids.lncRna.length]);
      times.push(
        1000 * (await secondsOf(() => ask(`lncRna(id: ${id}) { name diseases { nodes { name } } }`))),
      );
      await sleep(10);
    }
    return `p95 ${milliseconds(quantile(times, 0.95))} of ${times.length}`;
  };
  const until = Date.now() + 10_000;
  report('look-ups', await lookUps(() => Date.now() > until));

  if (skip.includes('writes')) return;
  const write = (claim: string) =>
    post(
      address,
      `mutation { addClaim(claim: { ${claim} }) { addedCount } }`,
      {},
      { authorization: 'Bearer width' },
    );
  const [rna, disease] = [
    JSON.stringify(ids.lncRna.at(ids.lncRna.length / 2)),
    JSON.stringify(ids.disease[3]),
  ];
  const walk = async () =>
    (await ask(`pair(kind: LNCRNA, candidate: ${rna}, disease: ${disease}) { rwr }`)).pair.rwr;
  const before = await walk();
  const visible = await secondsOf(async () => {
    await write(`type: LNCRNA_DISEASE, subject: ${rna}, object: ${disease}, pmid: 33000000`);
    while ((await walk()) === before) await sleep(50);
  });
  report('an RNA link reaches the walk', `${visible.toFixed(1)} s`);
  await scored();

  // A gene link makes the server itself redo every stage.
  let isOver = false;
  await write(`type: GENE_DISEASE, subject: "${ids.gene.at(-1)}", object: "${ids.disease.at(-1)}"`);
  const [during] = await Promise.all([lookUps(() => isOver), scored().then(() => (isOver = true))]);
  report('look-ups during a rescore', during);
}

try {
  await time('load', ...load);
  await serving('start to ready, with Neo4j');
  await time('db start', 'db', 'start');
  await serving('start to ready', timeFields);
  await time('score --force', 'score', '--force');
  await time('query', 'query', '{ disease(id: "melanoma") { lncRnas { totalCount } } }');
  await time('predict', 'predict', 'melanoma');
  await time('sources', 'sources');
  await time(
    'import of a small table',
    'import',
    packageFile('seed/demo/lncrna-disease.tsv'),
    '--source',
    'small',
    '--dry-run',
  );
  await time('evaluate', 'evaluate', '--repeats', '1');
  await time('export', 'export', 'links', '--out', 'exported');
  await time('backup', 'backup', 'graph.gz');
  await time('restore', 'restore', 'graph.gz', '--replace', '--no-score');
} finally {
  await start('db', 'stop').done;
  if (!kept) rmSync(home, { recursive: true });
}
