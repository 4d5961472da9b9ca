import { ENTITY_KINDS } from '../../src/domain/entity.js';
import { RELATIONSHIP_TYPES } from '../../src/domain/link-type.js';
import { Published } from '../../src/services/graph/published.js';

const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

/** All that the published graph says, read afresh from Neo4j, in a form that compares. */
export async function graphContent(app) {
  const published = new Published(app.executor);
  const graph = await published.graph(await published.head());
  const links = await Promise.all(
    RELATIONSHIP_TYPES.map(async (type) => [type, (await graph.links(type)).all()]),
  );
  const citationsOf = ({ subject, object, citations }) => [
    subject,
    object,
    citations.map(({ claim }) => claim),
  ];
  return {
    entities: sorted(ENTITY_KINDS.flatMap((kind) => graph.catalogue.ofKind(kind))),
    links: Object.fromEntries(links.map(([type, all]) => [type, sorted(all.map(citationsOf))])),
    packed: sorted(graph.manifest.packed),
    sources: graph.manifest.sources.map(({ name, claims }) => ({ name, claims })),
  };
}
