import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useAnswer } from '../client/use-answer.js';
import { entityAddress } from '../entity/addresses.js';
import { KindGlyph } from '../entity/kind-glyph.js';
import type { Named } from '../entity/named.js';
import { EntitySearch } from '../search/entity-search.js';
import { useMeta } from '../shell/use-meta.js';
import { Facts } from '../ui/facts.js';
import { whole } from '../ui/numbers.js';
import { Standing } from '../ui/standing.js';
import { Failure } from '../ui/states.js';
import { STARTING_POINTS } from './queries.js';

const TOOLS = [
  ['/list', 'Bring your own list', 'See which diseases the hits of your experiment point to.'],
  ['/paths', 'Connect two things', 'Follow the best-supported links from an RNA to a disease.'],
  ['/heatmap', 'Compare diseases', 'Draw how alike they are, by their genes or by the ontology.'],
  ['/accuracy', 'Judge the methods', 'See how well each one finds links that were hidden from it.'],
];

const COUNTED = {
  diseases: 'Diseases',
  lncRnas: 'lncRNAs',
  miRnas: 'miRNAs',
  genes: 'Genes',
  drugs: 'Drugs',
  links: 'Known links',
};

export function HomePage(): ReactNode {
  const counts = useMeta().data?.meta.counts;
  const { data, error, retry } = useAnswer(STARTING_POINTS, {});
  const starts = Object.values(data ?? {}).flatMap(({ nodes }): Named[] => nodes);
  return (
    <>
      <title>nosograph</title>
      <div className="hero">
        <h1>Which RNA should you study next?</h1>
        <p className="lead">
          See what is known about a disease, what is likely, why, and how far to trust it.
        </p>
        <EntitySearch
          label="Search"
          placeholder="A disease, lncRNA, miRNA, gene or drug"
          shortcut
          onPick={(entity) => navigate(entityAddress(entity))}
        />
        <p className="chips">
          {starts.map((entity) => (
            <Link key={entity.id} className="chip" href={entityAddress(entity)}>
              <KindGlyph kind={entity.kind} /> {entity.name}
            </Link>
          ))}
        </p>
        {error && <Failure error={error} retry={retry} />}
      </div>
      <div className="tools">
        {TOOLS.map(([href, title, text]) => (
          <Link key={href} href={href} className="panel">
            <h2>{title}</h2>
            <p>{text}</p>
          </Link>
        ))}
      </div>
      <div className="home-foot">
        {counts && (
          <Facts
            facts={Object.entries(COUNTED).map(([name, title]) => [
              title,
              whole(counts[name as keyof typeof COUNTED]),
            ])}
          />
        )}
        <p className="key">
          <span>
            <Standing is="known" /> A source reports it.
          </span>
          <span>
            <Standing is="predicted" /> A method suggests it.
          </span>
        </p>
      </div>
    </>
  );
}
