// The similarity figures of docs/consensus.md: npx tsx bench/gene-profile.ts [selection] [benchmark]
// It needs the reference data in ../shared. Only `benchmark` scores the 70 pairs.
import { cross, groups, mean, quantile, rank, sum } from 'd3-array';
import { degree } from '../src/domain/adjacency.js';
import {
  geneCountProduct,
  negativesWithin,
  randomNegatives,
  similarityBenchmark,
} from '../src/science/evaluation/similarity-benchmark.js';
import { geneProfiles } from '../src/science/similarity/gene-profiles.js';
import { paperSpace } from '../test/support/paper-data.js';
import { sharedTable } from '../test/support/shared.js';
import { relatedDiseases } from './related-diseases.js';

const space = paperSpace();
const geneCount = (disease: number) => degree(space.data.diseaseGenes, disease);

const similar = sharedTable('data/benchmarks/similar-diseases.tsv').map(
  (row) => [space.indexOf(row.disease_a), space.indexOf(row.disease_b)] as const,
);
const members = new Set(similar.flat());
const anyPairs = randomNegatives(space, similar);

/** Pairs that share most drugs beyond chance, and the others, in strata of like numbers of genes and drugs. */
function drugStrata() {
  const rows = sharedTable('data/paper/drug-disease.tsv.gz').filter(
    (row) => geneCount(space.indexOf(row.disease)) > 0,
  );
  const drugs = new Map(
    groups(rows, (row) => space.indexOf(row.disease)).map(([disease, own]) => [
      disease,
      new Set(own.map((row) => row.drug)),
    ]),
  );
  const uses = groups(
    [...drugs.values()].flatMap((own) => [...own]),
    (drug) => drug,
  ).map(([, all]) => all.length);
  const chance = sum(uses, (count) => count * (count - 1)) / sum(uses) ** 2;
  const bin = (count: number) => Math.floor(Math.log(count) / Math.log(2.5));
  const effort = (disease: number) => `${bin(geneCount(disease))}/${bin(drugs.get(disease).size) >> 1}`;
  const treated = [...drugs.keys()].filter((disease) => drugs.get(disease).size >= 5);
  const pairs = cross(treated, treated)
    .filter(([s, t]) => s < t)
    .filter(([s, t]) => !space.ontology.ancestors(s).includes(t) && !space.ontology.ancestors(t).includes(s))
    .filter(([s, t]) => !members.has(s) || !members.has(t))
    .map((pair) => {
      const [a, b] = pair.map((disease) => drugs.get(disease));
      const expected = a.size * b.size * chance;
      return { pair, excess: (sum(a, (drug) => Number(b.has(drug))) - expected) / Math.sqrt(expected + 1) };
    });
  const bar = quantile(pairs, 0.97, ({ excess }) => excess);
  return groups(pairs, ({ pair }) => pair.map(effort).sort().join())
    .map(([, stratum]) =>
      [true, false].map((above) =>
        stratum.filter(({ excess }) => excess > bar === above).map(({ pair }) => pair),
      ),
    )
    .filter((sides) => sides.every((side) => side.length > 0));
}

const MEASURES = {
  GENE_PROFILE: (s, t) => geneProfiles(space).similarity(s, t),
  InfDisSim: (s, t) => space.infDisSim(s, t),
  'Information flow': (s, t) => space.informationFlow(s, t),
  'Product of gene counts': geneCountProduct(space),
};

/** Spearman's, with the product of gene counts. */
function correlation(measure, pairs) {
  const [x, y] = [measure, geneCountProduct(space)].map((of) => rank(pairs.map(([s, t]) => of(s, t))));
  const covariance = (a, b) => mean(a, (_, at) => a[at] * b[at]) - mean(a) * mean(b);
  return (covariance(x, y) / Math.sqrt(covariance(x, x) * covariance(y, y))).toFixed(2);
}

function printTable(columns) {
  console.log(`\n| Measure | ${Object.keys(columns).join(' | ')} |`);
  for (const [name, measure] of Object.entries(MEASURES)) {
    const cells = Object.values(columns).map((cell: (measure) => string) => cell(measure));
    console.log(`| ${name} | ${cells.join(' | ')} |`);
  }
}

const PARTS = {
  selection() {
    const shares = (strata) => (measure) =>
      mean(
        strata.flatMap(([positives, negatives]) => similarityBenchmark(measure, positives, negatives).shares),
      ).toFixed(3);
    const signals = Object.entries(relatedDiseases(space, members));
    printTable({
      ...Object.fromEntries(signals.map(([name, sides]) => [name, shares([sides])])),
      'CTD drugs, all diseases': shares(drugStrata()),
      'Correlation: well-studied': (measure) => correlation(measure, signals[0][1].flat()),
      'Correlation: random': (measure) => correlation(measure, anyPairs),
    });
  },
  benchmark() {
    const against = (negatives) => (measure) => {
      const { auroc, low, high } = similarityBenchmark(measure, similar, negatives);
      return `${auroc.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;
    };
    printTable({ 'Random negatives': against(anyPairs), 'Within the 47': against(negativesWithin(similar)) });
  },
};

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) part();
