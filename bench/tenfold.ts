// Writes the public data set at ten times its links, genes, RNAs and drugs: npm run tenfold -- FOLDER
import { copyFileSync, createWriteStream, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { CLAIM_TYPES, LINK_ENDS } from '../src/domain/link-type.js';
import { packageFile } from '../src/domain/package-file.js';
import { silent } from '../src/domain/progress.js';
import { Authority } from '../src/naming/authority.js';
import { project } from '../src/naming/project.js';
import { shippedMappings } from '../src/services/graph/load-authority.js';
import { readFiles } from '../src/services/import/import-files.js';
import { planSources } from '../src/services/import/plan-sources.js';
import { gatherPublicFiles } from '../src/services/public-data/gather-public-files.js';
import { tsv } from '../src/services/tsv.js';
import { existingFolder } from './harness/existing-folder.js';

const command = new Command('npm run tenfold --')
  .argument('<folder>', 'where to write the files')
  .option('--from <folder>', "the public set's files", packageFile('../shared/data/raw'))
  .option('--times <count>', 'how many times its size', Number, 10)
  .parse();
const [folder] = command.args;
const { times } = command.opts();
if (!Number.isInteger(times) || times < 1) command.error('--times takes a whole number from 1 up.');
const from = existingFolder(command, command.opts().from, "Name the public set's files with --from.");
if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
existingFolder(command, folder, 'A file has that name.');

const files = await gatherPublicFiles({
  from,
  cacheDirectory: folder,
  progress: silent,
  goOnWithout: async () => false,
});
const incoming = await readFiles(files, silent);
const parsed = incoming.map((file) => file.parsed);
const authority = new Authority(
  parsed.flatMap((file) => file.dictionary ?? []),
  await shippedMappings(),
);
const { claims } = planSources([], incoming, {});
const sentences = new Map(claims.map((claim) => [claim.id, claim.sentence]));
const { entities, links, packed } = project(
  authority,
  claims,
  parsed.flatMap(({ edges }) => (edges ? { source: '', edges } : [])),
);
copyFileSync(parsed.find((file) => file.dictionary?.type === 'ontology')!.file, join(folder, 'doid.obo.gz'));

// Each copy has new genes, RNAs and drugs, and the links' other ends shuffled. So both degree distributions
// keep their shape, and no copy repeats another's profiles. The diseases stay, with ten times the links.
const shuffle = shuffler(randomLcg(0.5));
const numbers = new Map(entities.map(({ id }, at) => [id, at + 1]));
const PREFIXES = { GENE: 'GEN', LNCRNA: 'LNC', MIRNA: 'hsa-mir-', DRUG: 'compound ' };
const nameOf = (id: string, copy: number) => {
  const { kind, name, identified } = entities[numbers.get(id)! - 1];
  if (kind === 'DISEASE') return identified ? id : name;
  return `${PREFIXES[kind]}${numbers.get(id)! * times + copy}`;
};
const write = (name: string, rows: () => Generator<unknown[]>) =>
  pipeline(rows, tsv(), createWriteStream(join(folder, `${name}.tsv`)));

for (const type of CLAIM_TYPES) {
  // A file a copy keeps each under the limit on one file's size.
  for (let copy = 0; copy < times; copy++) {
    await write(`${type.toLowerCase()}-${copy}`, function* () {
      yield [...LINK_ENDS[type].map((kind) => kind.toLowerCase()), 'pmid', 'sentence'];
      const objects = shuffle(links[type].map((link) => link.object));
      for (const [at, { subject, citations }] of links[type].entries()) {
        for (const { pmid, claim } of citations) {
          yield [nameOf(subject, copy), nameOf(objects[at], copy), pmid && pmid + copy, sentences.get(claim)];
        }
      }
    });
  }
}
await write('network', function* () {
  yield ['gene_a', 'gene_b', 'weight'];
  const { ids, subjects, objects, weights } = packed.find(({ type }) => type === 'GENE_GENE')!;
  for (const [at, weight] of weights.entries()) {
    const copies = shuffle([...Array(times).keys()]);
    for (const [copy, other] of copies.entries())
      yield [nameOf(ids[subjects[at]], copy), nameOf(ids[objects[at]], other), weight];
  }
});
console.log(`Import it with: nosograph import ${join(folder, '*')}`);
