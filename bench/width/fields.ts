const LISTS = ['disease', 'term', 'gene', 'lncRna', 'miRna', 'drug'];
const PAGE = 'totalCount nodes { id name }';
const RANKED =
  'totalCount nodes { rank score candidate { name } disease { name } support(first: 5) { nodes { name contribution } } grounds(first: 3) { nodes { name pmids } } }';
const METHODS = ['CONSENSUS', 'CLUSTER', 'RWR', 'PROPAGATION', 'KATZ', 'INFORMED_WALK', 'POPULARITY'];

/** An operation for every root field and every costly nested one, on `pick`'s best-linked entities. */
export function fieldOperations(
  pick: (list: string) => string,
  some: (list: string, count: number) => string,
): Record<string, string> {
  const onDisease = (fields: string) => `disease(id: ${pick('disease')}) { ${fields} }`;
  const [lncRna, disease] = [pick('lncRna'), pick('disease')];
  return {
    meta: 'meta { scoresStale counts { links } sources { name } }',
    ...Object.fromEntries(
      LISTS.flatMap((list) => [
        [list, `${list}(id: ${pick(list)}) { id name synonyms }`],
        [`${list}sById`, `${list}sById(ids: ${some(list, 200)}) { id name }`],
        [`${list}s`, `${list}s(sort: LINKS) { ${PAGE} }`],
      ]),
    ),
    search: 'search(text: "ca") { nodes { text } } typo: search(text: "brest cancr") { nodes { text } }',
    resolve: `resolve(kind: GENE, names: ${some('gene', 5000)}) { status }`,
    evaluations: 'evaluations { totalCount }',
    'disease page': onDisease(
      ['genes', 'lncRnas', 'miRnas', 'drugs']
        .map((list) => `${list}(includeDescendants: true) { ${PAGE} }`)
        .join(' '),
    ),
    'root with descendants': `disease(id: "DOID:4") { genes(includeDescendants: true) { ${PAGE} } }`,
    ...Object.fromEntries(
      METHODS.map((method) => [
        `predictions ${method}`,
        onDisease(`predictions(kind: LNCRNA, method: ${method}) { ${RANKED} }`),
      ]),
    ),
    'predictions whatIf': onDisease(
      `predictions(kind: LNCRNA, whatIf: [{ rna: ${lncRna}, disease: ${disease} }]) { nodes { rank } }`,
    ),
    predictedDiseases: `lncRna(id: ${lncRna}) { predictedDiseases { ${RANKED} } }`,
    similarDiseases: onDisease('similarDiseases { nodes { score b { name } } }'),
    similarRnas: `lncRna(id: ${lncRna}) { similarRnas { nodes { similarity b { name } } } }`,
    drugCandidates: onDisease('drugCandidates { totalCount }'),
    pair: `pair(kind: LNCRNA, candidate: ${lncRna}, disease: ${disease}) { known clusterCount rwr }`,
    diseaseSimilarity: `diseaseSimilarity(a: ${disease}, b: ${pick('disease')}) { score infDisSim resnik wang semFunSim genes { totalCount } }`,
    rnaSimilarity: `rnaSimilarity(kind: LNCRNA, a: ${lncRna}, b: ${pick('lncRna')}) { similarity z }`,
    diseaseSimilarityMatrix: `diseaseSimilarityMatrix(ids: ${some('disease', 40)}) { values }`,
    rnaSimilarityMatrix: `rnaSimilarityMatrix(kind: LNCRNA, ids: ${some('lncRna', 40)}) { values }`,
    diseaseOverlap: `diseaseOverlap(kind: MIRNA, a: ${disease}, b: ${pick('disease')}) { __typename }`,
    neighbourhood: `neighbourhood(id: ${disease}) { __typename }`,
    paths: `paths(from: ${lncRna}, to: ${disease}) { totalCount }`,
    enrichment: `enrichment(kind: GENE, ids: ${some('gene', 200)}) { totalCount }`,
    geneList: `geneList(genes: ${some('gene', 12)}) { similarDiseases { totalCount } }`,
  };
}
