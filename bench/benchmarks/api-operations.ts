/** The same page from both schemas. `facts` reduces either answer to what both must agree on. */
export interface Operation {
  /** The links that a disease needs for its page to show something. */
  needs: 'GENE_DISEASE' | 'DRUG_DISEASE' | 'LNCRNA_DISEASE';
  ours: string;
  peer: string;
  facts: { ours(data): unknown; peer(data): unknown };
}

const LISTS = ['genes', 'lncRnas', 'miRnas', 'drugs'];
const ours = (fields: string) => `query ($id: ID!, $first: Int = 20) { disease(id: $id) { ${fields} } }`;
const peer = (fields: string) =>
  `query ($id: ID!, $first: Int = 20) { diseases(where: { id: { eq: $id } }) { ${fields} } }`;
const ids = (nodes) => nodes.map(({ id }) => id).sort();

export const OPERATIONS: Record<string, Operation> = {
  disease: {
    needs: 'GENE_DISEASE',
    ours: ours(`id name term { parents { nodes { id name } } }
      ${LISTS.map((list) => `${list}(first: $first, sort: NAME) { totalCount nodes { id name } }`).join(' ')}`),
    peer: peer(`id name parents { id name }
      ${LISTS.map((list) => `${list}: ${list}Connection(first: $first, sort: { node: { name: ASC } }) { totalCount edges { node { id name } } }`).join(' ')}`),
    facts: {
      ours: ({ disease }) => [
        ids(disease.term.parents.nodes),
        LISTS.map((list) => [disease[list].totalCount, ids(disease[list].nodes)]),
      ],
      peer: ({ diseases: [disease] }) => [
        ids(disease.parents),
        LISTS.map((list) => [disease[list].totalCount, ids(disease[list].edges.map(({ node }) => node))]),
      ],
    },
  },
  traversal: {
    needs: 'DRUG_DISEASE',
    ours: ours(
      'name drugs(first: $first, sort: NAME) { nodes { id name targets(first: $first, sort: NAME) { nodes { id name } } } }',
    ),
    peer: peer(
      'name drugs(limit: $first, sort: { name: ASC }) { id name targets(limit: $first, sort: { name: ASC }) { id name } }',
    ),
    facts: {
      ours: ({ disease }) =>
        disease.drugs.nodes.map(({ id, targets }) => [id, ids(targets.nodes)].join()).sort(),
      peer: ({ diseases }) => diseases[0].drugs.map(({ id, targets }) => [id, ids(targets)].join()).sort(),
    },
  },
  predictions: {
    needs: 'LNCRNA_DISEASE',
    ours: ours(`predictions(kind: LNCRNA, method: RWR, first: 10) { nodes { rank ties score candidate { id name
      ... on LncRna { diseases(first: 3, sort: NAME) { edges { node { name } evidence(first: $first) { nodes { pmid sentence } } } } } } } }`),
    peer: peer(`predictionsConnection(first: 10, sort: { edge: { position: ASC } }) { edges { properties { rank ties score }
      node { id name links(limit: 3, sort: { key: ASC }) { name claims(limit: $first, sort: { pmid: DESC }) { pmid sentence } } } } }`),
    facts: {
      ours: ({ disease }) =>
        disease.predictions.nodes.map(({ rank, score, candidate }) => [
          ...[rank, score.toPrecision(6), candidate.id],
          candidate.diseases.edges.map(({ node, evidence }) => [
            node.name,
            evidence.nodes.map((claim) => JSON.stringify(claim)).sort(),
          ]),
        ]),
      peer: ({ diseases }) =>
        diseases[0].predictionsConnection.edges.map(({ properties, node }) => [
          ...[properties.rank, properties.score.toPrecision(6), node.id],
          node.links.map(({ name, claims }) => [name, claims.map((claim) => JSON.stringify(claim)).sort()]),
        ]),
    },
  },
};
