import type { FragmentOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Answer } from '../client/use-answer.js';
import { Page } from '../ui/page.js';
import { Failure } from '../ui/states.js';
import { Tabs } from '../ui/tabs.js';
import type { Tab } from '../ui/tabs.js';
import { KindGlyph } from './kind-glyph.js';
import { KINDS } from './kinds.js';
import type { DESCRIBED } from './queries.js';

interface Props {
  answer: Answer<{ entity: FragmentOf<typeof DESCRIBED> | null }>;
  /** Its place in an ontology. */
  lineage?: ReactNode;
  aside?: ReactNode;
  tabs: Tab[];
}

/** The tabs do not wait for the heading: both are asked for at once. */
export function EntityPage({ answer: { data, error, retry }, lineage, aside, tabs }: Props): ReactNode {
  if (error)
    return (
      <Page title="Nothing to show">
        <Failure error={error} retry={retry} />
      </Page>
    );
  const entity = data?.entity;
  return (
    <>
      {entity ? (
        <Page
          title={entity.name}
          eyebrow={
            <>
              <KindGlyph kind={entity.kind} /> {KINDS[entity.kind].title}{' '}
              <span className="id">{entity.id}</span>
            </>
          }
          lead={<Description entity={entity} lineage={lineage} />}
          aside={aside}
        />
      ) : (
        <div className="page-head pending" aria-busy />
      )}
      <Tabs tabs={tabs} />
    </>
  );
}

function Description({
  entity,
  lineage,
}: {
  entity: FragmentOf<typeof DESCRIBED>;
  lineage: ReactNode;
}): ReactNode {
  const { description, identified, synonyms, xrefs } = entity;
  return (
    <>
      {description && <p>{description.replaceAll('_', ' ')}</p>}
      {!identified && entity.kind !== 'DRUG' && (
        <p className="small">
          No loaded ontology or nomenclature lists it. It is named as its sources wrote it.
        </p>
      )}
      {lineage}
      {synonyms.length + xrefs.length > 0 && (
        <details className="small">
          <summary>Other names and ids</summary>
          <p>{synonyms.join(' · ')}</p>
          <p>{xrefs.join(' · ')}</p>
        </details>
      )}
    </>
  );
}
