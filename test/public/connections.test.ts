import { getNamedType, isLeafType, isObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { createSchema } from '../../src/api/schema.js';
import { useGraph } from '../support/graph.js';
import { describeWithShared } from '../support/shared.js';

/** A way to a well-linked instance of each type, with `...` for its fields. */
const PLACES = {
  Query: '...',
  Disease: 'disease(id: "breast cancer") { ... }',
  Term: 'term(id: "lung non-small cell carcinoma") { ... }',
  Gene: 'gene(id: "EGFR") { ... }',
  LncRna: 'lncRna(id: "H19") { ... }',
  MiRna: 'miRna(id: "miR-21") { ... }',
  Drug: 'drug(id: "gefitinib") { ... }',
  BiologicalProcess: 'gene(id: "TP53") { processes(first: 1) { nodes { ... } } }',
  Pair: 'pair(kind: LNCRNA, candidate: "HOTAIR", disease: "breast cancer") { ... }',
  Prediction: 'disease(id: "melanoma") { predictions(kind: MIRNA, first: 1) { nodes { ... } } }',
  Support:
    'disease(id: "melanoma") { predictions(kind: MIRNA, method: CLUSTER, first: 1) { nodes { support(first: 1) { nodes { ... } } } } }',
  DiseaseSimilarity: 'diseaseSimilarity(a: "asthma", b: "melanoma") { ... }',
  RnaSimilarity: 'rnaSimilarity(kind: LNCRNA, a: "H19", b: "MEG3") { ... }',
  LncRnaLinkEdge: 'disease(id: "breast cancer") { lncRnas(first: 1) { edges { ... } } }',
};
const REQUIRED = { kind: 'MIRNA', text: '"melan"', genes: '["TP53", "BRAF"]' };

const schema = createSchema();
const connections = Object.keys(PLACES).flatMap((owner) =>
  Object.values(schema.getType(owner).getFields())
    .filter((field) => getNamedType(field.type).name.endsWith('Connection'))
    .map((field) => ({
      owner,
      field,
      required: field.args.filter((arg) => String(arg.type).endsWith('!') && arg.defaultValue === undefined),
    }))
    .filter(
      ({ field, required }) => field.name !== 'evaluations' && required.every((arg) => arg.name in REQUIRED),
    ),
);

/** Enough fields to tell one row from another. */
function selection(type) {
  if (type.getFields().id) return 'id';
  return Object.values(type.getFields())
    .filter(
      (field) =>
        field.args.length === 0 &&
        (isLeafType(getNamedType(field.type)) || getNamedType(field.type).getFields().id),
    )
    .filter((field) => field.name !== 'psb' && field.name !== 'semFunSim')
    .map((field) => (isLeafType(getNamedType(field.type)) ? field.name : `${field.name} { id }`))
    .join(' ');
}

const found = (data) => data.list ?? found(Object.values(data)[0]);

describeWithShared('every connection', () => {
  const graph = useGraph();

  describe.each(
    connections.map((connection) => [`${connection.owner}.${connection.field.name}`, connection]),
  )('%s', (_, { owner, field, required }) => {
    const type = getNamedType(field.type);
    const node = getNamedType(type.getFields().nodes.type);
    const has = (name) => field.args.some((arg) => arg.name === name);
    const page = async (args, more = '') => {
      const all = [...required.map(({ name }) => `${name}: ${REQUIRED[name]}`), args].join(', ');
      const list = `list: ${field.name}(${all}) { totalCount pageInfo { hasNextPage endCursor } nodes { ${selection(node)} } ${more} }`;
      return found(await graph.query(`{ ${PLACES[owner].replace('...', list)} }`));
    };

    it('gives each row once as it is paged', async () => {
      const whole = await page('first: 24');
      expect(whole.nodes).toHaveLength(Math.min(24, whole.totalCount));
      expect(new Set(whole.nodes.map((row) => JSON.stringify(row))).size).toBe(whole.nodes.length);
      const first = whole.totalCount > 8 ? 8 : 1;
      const rows = [];
      for (let after = null, more = true; more && rows.length < 24;) {
        const { nodes, pageInfo } = await page(`first: ${first}, after: ${JSON.stringify(after)}`);
        rows.push(...nodes);
        [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
        expect(more).toBe(rows.length < whole.totalCount);
      }
      expect(rows).toEqual(whole.nodes);
      expect(rows.length).toBeGreaterThan(0);
    });

    if (has('filter') && isObjectType(node) && node.getInterfaces().length > 0) {
      it('keeps a shortlist', async () => {
        const last = (await page('first: 5')).nodes.at(-1);
        expect((await page(`filter: { among: ["${last.id}"] }`)).nodes).toEqual([last]);
      });
    }

    if (has('minPapers')) {
      it('filters and sorts by its evidence', async () => {
        const edges = async (args) =>
          (await page(`first: 5000, ${args}`, 'edges { paperCount sources node { name } }')).edges;
        const all = await edges('sort: PAPERS');
        const [source] = all.at(-1).sources;
        const least = all[0].paperCount || 1;
        expect(await edges(`minPapers: ${least}`)).toEqual(all.filter((edge) => edge.paperCount >= least));
        expect(await edges(`evidence: { sources: ["${source}"] }`)).toHaveLength(
          all.filter((edge) => edge.sources.includes(source)).length,
        );
        expect(await edges('evidence: { sources: ["HGNC"] }')).toEqual([]);
        const names = all.map((edge) => edge.node.name.toLowerCase()).sort();
        expect((await edges('sort: NAME')).map((edge) => edge.node.name.toLowerCase())).toEqual(names);
      });
    }

    if (has('minPapers') && has('includeDescendants')) {
      it('adds inherited links to the direct ones', async () => {
        const [direct, all] = [
          await page('first: 0'),
          await page('first: 0, includeDescendants: true', 'directCount'),
        ];
        expect(all.directCount).toBe(direct.totalCount);
        expect(all.totalCount).toBeGreaterThan(direct.totalCount);
      });
    }
  });

  it('can leave out what text mining alone supports', async () => {
    const genes = async (args) =>
      (
        await graph.query(
          `{ disease(id: "asthma") { genes(first: 5000, ${args}) { edges { textMinedOnly } } } }`,
        )
      ).disease.genes.edges;
    const [all, curated] = [await genes(''), await genes('evidence: { excludeTextMined: true }')];
    expect(curated).toEqual(all.filter((edge) => !edge.textMinedOnly));
    expect(curated.length).toBeLessThan(all.length / 2);
  });

  it('runs as many statements for many rows as for few', async () => {
    const statements = async (first, within) => {
      const before = graph.app.executor.statementCount;
      await graph.query(`{ diseases(first: ${first}, sort: LINKS, filter: { within: ["${within}"] }) { nodes {
        predictions(kind: MIRNA, method: CLUSTER, codingGenes: false, first: ${first}) { totalCount }
        genes(first: ${first}) { nodes { drugs { edges { evidence { nodes { action } } } } } } } } }`);
      return graph.app.executor.statementCount - before;
    };
    await statements(2, 'lung disease');
    expect([await statements(3, 'cancer'), await statements(30, 'nervous system disease')]).toEqual([3, 3]);
  });
});
