import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { retarget, ROOT_FIELDS } from '../client/retarget.js';
import { useAnswer } from '../client/use-answer.js';
import { EntityPage } from '../entity/entity-page.js';
import { KINDS } from '../entity/kinds.js';
import { graphTab } from '../graph/graph-tab.js';
import { KnownLinks } from '../links/known-links.js';
import { LinkCounts } from '../links/link-counts.js';
import { PredictedDiseases } from '../prediction/predicted-diseases.js';
import { SimilarRnas } from '../similarity/similar-rnas.js';
import { label } from '../ui/label.js';
import type { Tab } from '../ui/tabs.js';
import { GeneFunction } from './gene-function.js';
import { MOLECULE } from './queries.js';

export const MOLECULE_KINDS = ['LNCRNA', 'MIRNA', 'GENE', 'DRUG'] as const;
export type MoleculeKind = (typeof MOLECULE_KINDS)[number];

export function MoleculePage({ kind, id }: { kind: MoleculeKind; id: string }): ReactNode {
  const answer = useAnswer(retarget(MOLECULE, { entity: ROOT_FIELDS[kind] }), { id });
  const entity = answer.data?.entity;
  const tabs: (Tab | false)[] = [
    { name: 'known', label: 'Known links', content: <KnownLinks kind={kind} id={id} /> },
    kind !== 'DRUG' && {
      name: 'predicted',
      label: 'Predicted diseases',
      content: <PredictedDiseases kind={kind} id={id} />,
    },
    (kind === 'LNCRNA' || kind === 'MIRNA') && {
      name: 'similar',
      label: `Similar ${KINDS[kind].many}`,
      content: <SimilarRnas kind={kind} id={id} />,
    },
    kind === 'GENE' && {
      name: 'function',
      label: 'Network and processes',
      content: <GeneFunction id={id} />,
    },
    graphTab(kind, id),
  ];
  return (
    <EntityPage
      answer={answer}
      aside={entity && <Summary fields={Object.entries(entity)} />}
      tabs={tabs.filter((tab) => tab !== false)}
    />
  );
}

function Summary({ fields }: { fields: [string, unknown][] }): ReactNode {
  const traits = fields.filter(([name, value]) => value && ['location', 'biotype', 'family'].includes(name));
  return (
    <dl className="summary">
      {traits.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{label(name.toUpperCase())}</dt>
          <dd>{String(value)}</dd>
        </Fragment>
      ))}
      <dt>Known</dt>
      <dd>
        <LinkCounts counts={Object.fromEntries(fields.filter(([name]) => name in KINDS))} />
      </dd>
    </dl>
  );
}
