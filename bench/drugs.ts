// The drug figures of docs/analysis.md, on the graph of NOSOGRAPH_HOME or NEO4J_URI: npx tsx bench/drugs.ts
// Each disease's own drugs are hidden in turn, and sought among its candidates.
import { mean, sum } from 'd3-array';
import { silent } from '../src/domain/progress.js';
import { loadConfiguration } from '../src/services/configuration.js';
import { drugsForDisease } from '../src/services/drugs/drug-candidates.js';
import { withAncestors, withDescendants } from '../src/services/graph/lineage.js';
import { Nosograph } from '../src/services/nosograph.js';
import { View } from '../src/services/view.js';

const TOP = 20;

const app = await Nosograph.open(loadConfiguration(), silent);
const { graph, run } = await app.view();
const [treats, genes, isA] = await Promise.all([
  graph.links('DRUG_DISEASE'),
  graph.links('GENE_DISEASE'),
  graph.links('IS_A'),
]);
const diseases = [...treats.by.object.keys()].filter((id) => genes.of('object', id).length >= 5);
const recalls: Record<string, number[]> = { both: [], SIMILAR_DISEASE: [], TARGET: [], 'most used': [] };

for (const id of diseases) {
  const lineage = new Set([...withAncestors(isA, id), ...withDescendants(isA, id)]);
  const rest = treats.with({ added: [], removed: [...lineage].flatMap((term) => treats.of('object', term)) });
  const blind = Object.create(graph);
  blind.links = async (type) => (type === 'DRUG_DISEASE' ? rest : graph.links(type));
  const { rows } = await drugsForDisease(new View(app, blind, run), graph.entity(id), {});
  const wanted = new Set(treats.of('object', id).map((link) => link.subject));
  const record = (name: string, scores: [string, number][]) => {
    const top = scores
      .filter(([, score]) => score > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, TOP);
    recalls[name].push(top.filter(([drug]) => wanted.has(drug)).length / wanted.size);
  };
  for (const name of ['both', 'SIMILAR_DISEASE', 'TARGET']) {
    const part = ({ route, contribution }) => (name === 'both' || name === route ? contribution : 0);
    record(
      name,
      rows.map(({ drug, support }) => [drug.id, sum(support, part)]),
    );
  }
  record(
    'most used',
    [...rest.by.subject].map(([drug, links]) => [drug, links.length]),
  );
}
console.log(`Mean recall in the top ${TOP}, over ${diseases.length} diseases`);
for (const [name, values] of Object.entries(recalls)) console.log(name, mean(values)!.toFixed(3));
await app.close();
