import { groups, range, sum } from 'd3-array';
import { degree } from '../src/domain/adjacency.js';
import type { DiseaseSpace } from '../src/science/similarity/disease-space.js';
import { sharedTable } from '../test/support/shared.js';

const NEOPLASM = 'DOID:14566';
const LEAST_GENES = 30;
const PARTNERS = 4;

/** Rows of [disease, item], the fewest items that a disease needs, and the least excess that relates two. */
function signals() {
  const indications = [
    ...sharedTable('data/raw/drugcentral/drug_indication.tsv').flatMap((row) =>
      (row.DOID?.match(/DOID:\d+/g) ?? []).map((id) => [id, row.DRUG_NAME.toLowerCase()]),
    ),
    ...sharedTable('data/raw/pharmacotherapydb/indications.tsv')
      .filter((row) => row.category !== 'NOT')
      .map((row) => [row.doid_id, row.drug.toLowerCase()]),
  ];
  // A paper on several diseases would relate them by itself.
  const mirnas = groups(sharedTable('data/benchmarks/hmdd-train.tsv'), (row) => row.pmid)
    .flatMap(([, rows]) => (rows.every((row) => row.disease === rows[0].disease) ? rows : []))
    .map((row) => [row.disease, row.mirna]);
  const drugs = sharedTable('data/paper/drug-disease.tsv.gz').map((row) => [row.disease, row.drug]);
  return {
    'CTD drugs': { rows: drugs, leastItems: 8, leastExcess: 1 },
    Indications: { rows: indications, leastItems: 3, leastExcess: 1 },
    miRNAs: { rows: mirnas, leastItems: 3, leastExcess: 0.8 },
  };
}

/** The chance of each set holding each item, under the most even model that keeps both margins on average. */
function chances(sets: Set<string>[]): number[][] {
  const uses = groups(
    sets.flatMap((set) => [...set]),
    (item) => item,
  ).map(([, all]) => all.length);
  const fit = (margins, own, others) =>
    margins.map((margin, at) => margin / sum(others, (other: number) => other / (1 + own[at] * other)));
  const sizes = sets.map((set) => set.size);
  let [x, y] = [sizes.map(() => 1), uses.map((count) => count / sets.length)];
  for (let step = 0; step < 50; step++) {
    x = fit(sizes, x, y);
    y = fit(uses, y, x);
  }
  return x.map((a) => y.map((b) => (a * b) / (1 + a * b)));
}

/**
 * For each signal, [related pairs, other pairs] of well-studied diseases that are not `excluded`. A disease is
 * related to the few with which it shares most items beyond chance. Two neoplasms, or a term and its ancestor,
 * are no pair, since any measure finds those.
 */
export function relatedDiseases(space: DiseaseSpace, excluded: Set<number>) {
  const isUnder = (s, t) => space.ontology.ancestors(s).includes(t);
  const isNeoplasm = (disease) => isUnder(disease, space.indexOf(NEOPLASM));
  const isPair = (s, t) => !isUnder(s, t) && !isUnder(t, s) && !(isNeoplasm(s) && isNeoplasm(t));

  const sidesOf = ({ rows, leastItems, leastExcess }) => {
    const studied = groups(rows, ([id]) => space.indexOf(id))
      .map(([disease, own]) => ({ disease, items: new Set<string>(own.map(([, item]) => item)) }))
      .filter(({ disease }) => disease >= 0 && degree(space.data.diseaseGenes, disease) >= LEAST_GENES)
      .filter(({ disease, items }) => !excluded.has(disease) && items.size >= leastItems);
    const chance = chances(studied.map(({ items }) => items));
    const pairs = studied.flatMap((a, i) =>
      range(i)
        .filter((j) => isPair(a.disease, studied[j].disease))
        .map((j) => {
          const expected = chance[i].reduce((total, value, item) => total + value * chance[j][item], 0);
          const shared = sum(a.items, (item) => Number(studied[j].items.has(item)));
          return {
            pair: [a.disease, studied[j].disease],
            excess: (shared - expected) / Math.sqrt(expected + 1),
          };
        }),
    );
    const best = pairs.filter(({ excess }) => excess > leastExcess).sort((a, b) => b.excess - a.excess);
    const related = new Set(
      studied
        .filter(({ disease }) => !isNeoplasm(disease))
        .flatMap(({ disease }) => best.filter(({ pair }) => pair.includes(disease)).slice(0, PARTNERS)),
    );
    return [[...related], pairs.filter((each) => !related.has(each))].map((side) =>
      side.map(({ pair }) => pair),
    );
  };
  return Object.fromEntries(Object.entries(signals()).map(([name, signal]) => [name, sidesOf(signal)]));
}
