import { beforeEach, describe, expect, it } from 'vitest';
import { score } from '../../src/services/score/score.js';
import { graphContent } from '../support/graph-content.js';
import { names, openGraph, useEmptyGraph } from '../support/graph.js';
import { SMALL_GRAPH } from '../support/small-graph.js';

const graph = useEmptyGraph();
beforeEach(async () => {
  await graph.importText(SMALL_GRAPH);
  await score(graph.app);
});

const ADD =
  'mutation ($claims: [ClaimInput!]!, $allowNew: Boolean! = false) { addClaims(claims: $claims, allowNew: $allowNew) { addedCount claims { id } } }';
const link = (subject, object, more = {}) => ({ type: 'LNCRNA_DISEASE', subject, object, ...more });
const PAIR =
  '{ meta { scoresStale } pair(kind: LNCRNA, candidate: "LNCE", disease: "melanoma") { clusterCount rwr } }';

describe('a mutation', () => {
  it('stores all of a claim, once', async () => {
    const evidence = {
      pmid: 123,
      year: 1999,
      direction: 'UP',
      effect: 'MECHANISM',
      method: 'assay',
      action: 'blocker',
      sentence: '"}) DETACH DELETE n //',
    };
    const add = () =>
      graph.query(
        `mutation ($claim: ClaimInput!) { addClaim(claim: $claim, source: "lab") { addedCount claims { source ${Object.keys(evidence).join(' ')} } } }`,
        { claim: { type: 'DRUG_GENE', subject: 'morphine', object: 'KIT', ...evidence } },
      );
    expect((await add()).addClaim).toEqual({ addedCount: 1, claims: [{ source: 'lab', ...evidence }] });
    expect((await add()).addClaim.addedCount).toBe(0);
  });

  it('changes cluster counts at once and the other scores by itself, for every process', async () => {
    const other = await openGraph();
    const before = await other.query(PAIR);
    await graph.query(ADD, { claims: [link('LNCE', 'breast cancer')] });
    expect([before.pair.clusterCount, (await other.query(PAIR)).pair.clusterCount]).toEqual([0, 2]);
    await graph.app.upkeep.idle();
    const after = await other.query(PAIR);
    expect(after.meta.scoresStale).toBe(false);
    expect(after.pair.rwr).toBeGreaterThan(2 * before.pair.rwr);
    await other.app.close();
  });

  it.each([
    [link('LNCTYPO', 'melanoma'), 'NOT_FOUND'],
    [link('LNCB', 'melanoma', { year: 218 }), 'BAD_USER_INPUT'],
    [link('LNCB', 'melanoma', { effect: 'BINDING' }), 'BAD_USER_INPUT'],
    [link('LNCB', 'disease'), 'BAD_USER_INPUT'],
  ])('adds none of a batch that holds %j', async (bad, code) => {
    expect(await graph.failure(ADD, { claims: [link('LNCB', 'asthma'), bad] })).toMatchObject({ code });
    expect((await graph.app.graph()).version).toBe(1);
  });

  it('gives the graph that resolving all claims again does, and is undone by retraction', async () => {
    const before = await graphContent(graph.app);
    const claims = [
      link('LNCNEW', 'melanoma'),
      link('LNCA', 'melanoma', { pmid: 5 }),
      link('LNCNEW', 'a new disease'),
    ];
    const { addClaims } = await graph.query(ADD, { claims, allowNew: true });
    const written = await graphContent(graph.app);
    await graph.importText({ 'genes.tsv': SMALL_GRAPH['genes.tsv'] }, { replace: true });
    expect(await graphContent(graph.app)).toEqual(written);

    const [id, ...ids] = addClaims.claims.map((claim) => claim.id);
    const retract =
      'mutation ($id: ID!, $ids: [ID!]!) { retractClaim(id: $id) { retractedIds } retractClaims(ids: $ids) { retractedIds } }';
    expect(await graph.query(retract, { id, ids: [id, ...ids] })).toEqual({
      retractClaim: { retractedIds: [id] },
      retractClaims: { retractedIds: ids },
    });
    expect(await graphContent(graph.app)).toEqual(before);
  });

  it('makes no entity of an id of another kind', async () => {
    const swapped = { claims: [link('DOID:1909', 'lncrna:LNCA')], allowNew: true };
    expect(await graph.failure(ADD, swapped)).toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  it('does not shift the pages of a cursor', async () => {
    const page = (after) =>
      graph.query(
        'query ($after: String) { disease(id: "breast cancer") { lncRnas(sort: NAME, first: 2, after: $after) { nodes { name } pageInfo { endCursor } } } }',
        { after },
      );
    const first = (await page(null)).disease.lncRnas;
    await graph.query(ADD, { claims: [link('AAA1', 'breast cancer')], allowNew: true });
    await graph.app.upkeep.idle();
    expect([...names(first), ...names((await page(first.pageInfo.endCursor)).disease.lncRnas)]).toEqual([
      'LNCA',
      'LNCB',
      'LNCC',
      'LNCD',
    ]);
    expect(names((await page(null)).disease.lncRnas)).toEqual(['AAA1', 'LNCA']);
  });

  it('starts a run that a client can follow', async () => {
    const meta = 'scoreRun { number } scoring { step }';
    const { rescore } = await graph.query(`mutation { rescore { ${meta} } }`);
    expect(rescore.scoring).not.toBeNull();
    await graph.app.upkeep.idle();
    expect((await graph.query(`{ meta { ${meta} } }`)).meta).toEqual({
      scoreRun: { number: 2 },
      scoring: null,
    });
  });

  it('is off without a token', async () => {
    const readOnly = await openGraph({ NOSOGRAPH_WRITE_TOKEN: '' });
    expect(await readOnly.failure(ADD, { claims: [link('LNCB', 'asthma')] })).toMatchObject({
      code: 'WRITES_DISABLED',
    });
    expect(await readOnly.failure('mutation { rescore { demo } }')).toMatchObject({
      code: 'WRITES_DISABLED',
    });
    await readOnly.app.close();
  });
});
