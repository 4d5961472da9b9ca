import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { useAnswer } from '../client/use-answer.js';
import { DrugCandidates } from '../drugs/drug-candidates.js';
import { EntityLinks } from '../entity/entity-link.js';
import { EntityPage } from '../entity/entity-page.js';
import { graphTab } from '../graph/graph-tab.js';
import { KnownLinks } from '../links/known-links.js';
import { LinkCounts } from '../links/link-counts.js';
import { Candidates } from '../prediction/candidates.js';
import { SimilarDiseases } from '../similarity/similar-diseases.js';
import { DISEASE } from './queries.js';

type Disease = NonNullable<ResultOf<typeof DISEASE>['entity']>;

export function DiseasePage({ id }: { id: string }): ReactNode {
  const answer = useAnswer(DISEASE, { id });
  const disease = answer.data?.entity;
  return (
    <EntityPage
      answer={answer}
      lineage={disease?.term && <Lineage term={disease.term} />}
      aside={disease && <Known disease={disease} />}
      tabs={[
        { name: 'predicted', label: 'Predictions', content: <Candidates id={id} /> },
        { name: 'known', label: 'Known links', content: <KnownLinks kind="DISEASE" id={id} /> },
        { name: 'similar', label: 'Similar diseases', content: <SimilarDiseases id={id} /> },
        { name: 'drugs', label: 'Drug candidates', content: <DrugCandidates id={id} /> },
        graphTab('DISEASE', id),
      ]}
    />
  );
}

function Lineage({ term: { parents, children } }: { term: NonNullable<Disease['term']> }): ReactNode {
  return (
    <dl className="lineage">
      {parents.nodes.length > 0 && (
        <>
          <dt>A kind of</dt>
          <dd>
            <EntityLinks entities={parents.nodes} most={3} />
          </dd>
        </>
      )}
      {children.nodes.length > 0 && (
        <>
          <dt>Subtypes</dt>
          <dd>
            <EntityLinks entities={children.nodes} most={2} />
          </dd>
        </>
      )}
    </dl>
  );
}

function Known({ disease: { term, lncRnas, miRnas, genes, drugs } }: { disease: Disease }): ReactNode {
  return (
    <dl className="summary">
      <dt>{term?.children.nodes.length ? 'Known for it or a subtype' : 'Known for it'}</dt>
      <dd>
        <LinkCounts counts={{ LNCRNA: lncRnas, MIRNA: miRnas, GENE: genes, DRUG: drugs }} />
      </dd>
    </dl>
  );
}
