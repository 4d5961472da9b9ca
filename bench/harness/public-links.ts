import { RNA_KINDS } from '../../src/domain/kind.js';
import { silent } from '../../src/domain/progress.js';
import { Authority } from '../../src/naming/authority.js';
import { project } from '../../src/naming/project.js';
import { compileRnaLinks } from '../../src/science/prediction/training.js';
import type { RnaLinks } from '../../src/science/prediction/training.js';
import { compileDiseaseData } from '../../src/science/similarity/disease-data.js';
import type { DiseaseData } from '../../src/science/similarity/disease-data.js';
import { shippedMappings } from '../../src/services/graph/load-authority.js';
import { readFiles } from '../../src/services/import/import-files.js';
import { planSources } from '../../src/services/import/plan-sources.js';
import { gatherPublicFiles } from '../../src/services/public-data/gather-public-files.js';

/** What a score run reads of the public data set, from the files under a folder and without Neo4j. */
export async function publicLinks(from: string): Promise<{ data: DiseaseData; kinds: RnaLinks[] }> {
  const paths = await gatherPublicFiles({
    from,
    cacheDirectory: '',
    progress: silent,
    goOnWithout: async () => false,
  });
  const { files, claims } = planSources([], await readFiles(paths, silent), {});
  const { entities, links, packed } = project(
    new Authority(
      files.flatMap(({ parsed }) => parsed.dictionary ?? []),
      await shippedMappings(),
    ),
    claims,
    files.flatMap(({ source, parsed: { edges } }) => (edges?.type === 'GENE_GENE' ? { source, edges } : [])),
  );
  return {
    data: compileDiseaseData({
      terms: entities.filter(({ kind, identified }) => kind === 'DISEASE' && identified).map(({ id }) => id),
      isA: links.IS_A,
      geneDisease: links.GENE_DISEASE,
      network: packed.toSorted((a, b) => b.weights.length - a.weights.length)[0],
    }),
    kinds: RNA_KINDS.map((kind) =>
      compileRnaLinks(
        links[`${kind}_DISEASE`].map(({ subject, object }) => ({ rna: subject, disease: object })),
      ),
    ),
  };
}
