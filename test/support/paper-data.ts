import { readFileSync } from 'node:fs';
import { solveFlow } from '../../src/science/flow/solve-flow.js';
import { compileDiseaseData } from '../../src/science/similarity/disease-data.js';
import { DiseaseSpace } from '../../src/science/similarity/disease-space.js';
import { cachedOnDisk } from './cached-on-disk.js';
import { packPairs } from './disease-graphs.js';
import { shared, sharedTable } from './shared.js';

// The reference set at the papers' scale, without Neo4j. Ids are the names as written.

const INPUTS = [
  ...['doid.obo', 'gene-gene.tsv.gz', 'gene-disease.tsv.gz'].map((file) => shared(`data/paper/${file}`)),
  ...[
    'paper-data.ts',
    'disease-graphs.ts',
    '../../src/domain/adjacency.ts',
    '../../src/science/similarity/disease-data.ts',
  ].map((file) => new URL(file, import.meta.url)),
];
const SOLVER = ['flow/', 'ontology/'].map(
  (folder) => new URL(`../../src/science/${folder}`, import.meta.url),
);

function readOntology() {
  const terms = readFileSync(shared('data/paper/doid.obo'), 'utf8')
    .split('\n\n')
    .filter((stanza) => stanza.startsWith('[Term]') && !/^is_obsolete: true/m.test(stanza))
    .map((stanza) => ({
      id: /^id: (\S+)/m.exec(stanza)[1],
      parents: [...stanza.matchAll(/^is_a: (\S+)/gm)],
    }));
  return {
    terms: terms.map((term) => term.id),
    isA: terms.flatMap(({ id, parents }) => parents.map(([, object]) => ({ subject: id, object }))),
  };
}

const readNetwork = () =>
  packPairs(
    sharedTable('data/paper/gene-gene.tsv.gz').map((row) => [row.gene_a, row.gene_b, Number(row.weight)]),
  );

export const paperData = cachedOnDisk('paper-data', INPUTS, () =>
  compileDiseaseData({
    ...readOntology(),
    network: readNetwork(),
    geneDisease: sharedTable('data/paper/gene-disease.tsv.gz').map((row) => ({
      subject: row.gene,
      object: row.disease,
    })),
  }),
);

const paperFlow = cachedOnDisk('paper-flow', [...INPUTS, ...SOLVER], () => solveFlow(paperData()));

let space: DiseaseSpace | undefined;
export const paperSpace = () => (space ??= new DiseaseSpace(paperData(), paperFlow()));

export function paperClaims(kind: 'LNCRNA' | 'MIRNA') {
  const column = kind.toLowerCase();
  return sharedTable(`data/paper/${column}-disease.tsv.gz`).map((row) => ({
    rna: row[column],
    disease: row.disease,
    pmid: Number(row.pmid) || undefined,
    year: Number(row.year) || undefined,
  }));
}
