import type { Entity } from '../../domain/entity.js';
import type { Citation } from '../../domain/link.js';
import type { Graph } from '../graph/graph.js';
import { linkedEntities } from '../links/linked-entities.js';
import type { GraphLink, LinkScope } from '../traverse/graph-link.js';

export type DrugRoute = 'SIMILAR_DISEASE' | 'TARGET';

/** One path from a drug to the disease. */
export interface DrugSupport {
  drug: Entity;
  route: DrugRoute;
  through: Entity;
  contribution: number;
  similarity?: number;
  symptomatic: boolean;
  links: GraphLink[];
}

export interface NearDisease {
  disease: Entity;
  similarity: number;
}

/** A gene of the disease, and how sure that is, from 0 to 1. */
export interface DiseaseGene {
  gene: Entity;
  strength: number;
  link?: GraphLink;
}

/** A drug of a similar disease gets that similarity. */
export async function similarDiseaseSupport(
  graph: Graph,
  nearest: readonly NearDisease[],
): Promise<DrugSupport[]> {
  const treats = await graph.links('DRUG_DISEASE');
  return nearest.flatMap(({ disease, similarity }) =>
    treats.of('object', disease.id).map(({ subject, citations }) => {
      const drug = graph.entity(subject);
      return {
        ...{
          drug,
          route: 'SIMILAR_DISEASE' as const,
          through: disease,
          similarity,
          contribution: similarity,
        },
        symptomatic: isSymptomatic(citations),
        links: [{ graph, type: 'DRUG_DISEASE' as const, subject: drug, object: disease }],
      };
    }),
  );
}

/** A target counts for less where the drug has many, and where the gene is linked to many diseases. */
export async function targetSupport(graph: Graph, genes: readonly DiseaseGene[]): Promise<DrugSupport[]> {
  const [acts, geneDiseases] = [await graph.links('DRUG_GENE'), await graph.links('GENE_DISEASE')];
  const isMechanism = ({ citations }: { citations: Citation[] }): boolean =>
    citations.some(({ effect }) => effect !== 'BINDING');
  return genes.flatMap(({ gene, strength, link }) =>
    acts
      .of('object', gene.id)
      .filter(isMechanism)
      .map(({ subject }) => {
        const drug = graph.entity(subject);
        const targets = acts.of('subject', subject).filter(isMechanism).length;
        const diseases = Math.max(1, geneDiseases.of('subject', gene.id).length);
        return {
          ...{ drug, route: 'TARGET' as const, through: gene, symptomatic: false },
          contribution: strength / Math.sqrt(targets * diseases),
          links: [
            { graph, type: 'DRUG_GENE' as const, subject: drug, object: gene },
            ...(link ? [link] : []),
          ],
        };
      }),
  );
}

export async function genesOfDisease(graph: Graph, object: Entity, scope: LinkScope): Promise<DiseaseGene[]> {
  const type = 'GENE_DISEASE';
  return (await linkedEntities(graph, { type, from: 'object', id: object.id }, scope)).map(
    ({ entity, paperCount }) => ({
      gene: entity,
      strength: Math.max(1, paperCount) / (Math.max(1, paperCount) + 1),
      link: { graph, type, subject: entity, object, ...scope },
    }),
  );
}

/** Most sources do not say what a drug does, so one that calls it symptomatic decides, unless another objects. */
function isSymptomatic(citations: readonly Citation[]): boolean {
  const effects = citations.map(({ effect }) => effect);
  return effects.includes('SYMPTOMATIC') && !effects.includes('DISEASE_MODIFYING');
}
