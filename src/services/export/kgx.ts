import type { EntityKind } from '../../domain/kind.js';
import type { LinkType } from '../../domain/link-type.js';
import type { Citation } from '../../domain/link.js';
import { RELEASE } from '../../domain/release.js';
import { pmidsOf } from '../links/evidence.js';
import { exportedEntities, exportedLinks } from './exported-links.js';
import type { Cell, Exporter, ExportRequest } from './exporter.js';
import { writeTable } from './write-table.js';

// KGX readers take no comment lines, so versions and terms are columns.

const CATEGORIES: Record<EntityKind, string> = {
  DISEASE: 'biolink:Disease',
  GENE: 'biolink:Gene',
  LNCRNA: 'biolink:NoncodingRNAProduct',
  MIRNA: 'biolink:MicroRNA',
  DRUG: 'biolink:ChemicalEntity',
  PROCESS: 'biolink:BiologicalProcess',
};

const PREDICATES: Record<LinkType, string> = {
  GENE_DISEASE: 'biolink:gene_associated_with_condition',
  LNCRNA_DISEASE: 'biolink:associated_with',
  MIRNA_DISEASE: 'biolink:associated_with',
  DRUG_DISEASE: 'biolink:treats_or_applied_or_studied_to_treat',
  DRUG_GENE: 'biolink:physically_interacts_with',
  MIRNA_GENE: 'biolink:regulates',
  LNCRNA_MIRNA: 'biolink:interacts_with',
  MIRNA_DRUG: 'biolink:affects_sensitivity_to',
  IS_A: 'biolink:subclass_of',
  GENE_GENE: 'biolink:interacts_with',
  GENE_PROCESS: 'biolink:participates_in',
};

export const kgxNodes: Exporter = {
  description: 'the entities that have a link, as KGX',
  extension: 'tsv',
  options: ['types'],
  async *write(request) {
    const maker = madeBy(request);
    const rows = (await exportedEntities(request)).map(({ id, kind, name, description, synonyms, xrefs }) => [
      ...[id, CATEGORIES[kind], name, description],
      ...[synonyms.filter((synonym) => !synonym.includes('|')).join('|'), xrefs.join('|'), maker],
    ]);
    yield* writeTable(
      [],
      ['id', 'category', 'name', 'description', 'synonym', 'xref', 'provided_by'],
      [rows],
    );
  },
};

export const kgxEdges: Exporter = {
  description: 'the known links as KGX, an edge for each source of a link',
  extension: 'tsv',
  options: ['types'],
  write(request) {
    const maker = madeBy(request);
    const byName = new Map(request.sources.map((source) => [source.name, source]));
    async function* rows(): AsyncGenerator<Cell[][]> {
      for await (const links of exportedLinks(request)) {
        yield links.flatMap(({ type, subject, object, sources, citations, weight }) =>
          sources.map((name) => {
            const own = citations.filter(({ source }) => source === name);
            const publications = pmidsOf(own).map((pmid) => `PMID:${pmid}`);
            return [
              `nosograph:${[subject.id, object.id, name].map(encodeURIComponent).join('/')}`,
              ...[subject.id, PREDICATES[type], object.id, ...agency(own), name, publications.join('|')],
              ...[type, weight, byName.get(name)!.version, byName.get(name)!.terms, maker],
            ];
          }),
        );
      }
    }
    const columns = [
      ...[
        'id',
        'subject',
        'predicate',
        'object',
        'knowledge_level',
        'agent_type',
        'primary_knowledge_source',
      ],
      ...[
        'publications',
        'link_type',
        'weight',
        'source_version',
        'source_terms',
        'aggregator_knowledge_source',
      ],
    ];
    return writeTable([], columns, rows());
  },
};

function madeBy({ view: { graph } }: ExportRequest): string {
  return `nosograph:${RELEASE}/data-${graph.version}`;
}

/** A source's file does not say how a row was made, unless it is known to be text-mined. */
function agency(citations: Citation[]): [knowledgeLevel: string, agentType: string] {
  const isMined = citations.length > 0 && citations.every(({ textMined }) => textMined);
  return isMined ? ['not_provided', 'text_mining_agent'] : ['knowledge_assertion', 'not_provided'];
}
