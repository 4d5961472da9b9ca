import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import type { Kind } from '../client/graphql.js';
import { retarget, ROOT_FIELDS } from '../client/retarget.js';
import { useList } from '../client/use-list.js';
import { linkAddress } from '../entity/addresses.js';
import { EntityLinks } from '../entity/entity-link.js';
import { kindChoices, KINDS } from '../entity/kinds.js';
import type { Named } from '../entity/named.js';
import type { Column } from '../table/column.js';
import { actionColumn, countColumn, entityColumns } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Checkbox, Segments } from '../ui/controls.js';
import { label } from '../ui/label.js';
import { whole } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { useFlag, useOption } from '../ui/use-address.js';
import { INHERITED_LINKS, LINKS } from './queries.js';
import { isFromSubject, RELATIONS } from './relations.js';
import type { Relation } from './relations.js';

type Edge = NonNullable<ResultOf<typeof LINKS>['entity']>['links']['edges'][number];

export function KnownLinks({ kind, id }: { kind: Kind; id: string }): ReactNode {
  const relations = RELATIONS.filter(({ from }) => from === kind);
  const kinds = relations.map(({ to }) => to);
  const [to, setTo] = useOption('kind', kinds);
  const [withSubtypes, setWithSubtypes] = useFlag('subtypes', true);
  const [withMined, setWithMined] = useFlag('mined', true);
  const relation = relations[kinds.indexOf(to)];
  const inherits = kind === 'DISEASE' && withSubtypes;
  const document = retarget(inherits ? (INHERITED_LINKS as unknown as typeof LINKS) : LINKS, {
    entity: ROOT_FIELDS[kind],
    links: relation.field,
  });
  const evidence = withMined ? undefined : { excludeTextMined: true };
  const answer = useList(document, { id, evidence }, (data) => data.entity?.links);
  const links = answer.data?.entity?.links;
  const what = relation.field === 'targets' ? 'target genes' : KINDS[to].many;

  return (
    <Panel
      title={`Known ${what}`}
      standing="known"
      operation={answer.operation}
      about={
        <>
          Links that a source reports, those with the most papers first.{' '}
          {inherits &&
            links &&
            `${whole(links.directCount)} are direct, and ${whole(links.totalCount - links.directCount)} are inherited from subtypes.`}
        </>
      }
      controls={
        <>
          <Segments label="Linked to" value={to} choices={kindChoices(kinds)} onChange={setTo} />
          {kind === 'DISEASE' && (
            <Checkbox label="Include subtypes" value={withSubtypes} onChange={setWithSubtypes} />
          )}
          <Checkbox label="Include text mining" value={withMined} onChange={setWithMined} />
        </>
      }
    >
      <Answered answer={answer}>
        {({ entity }) => (
          <DataTable
            key={to}
            title={`known ${what} of ${entity!.name}`}
            source={answer.rows}
            columns={columns(entity!, relation, inherits)}
            empty={
              <>
                No source that is loaded reports any. Loosen the choices above, or add your own with{' '}
                <code>nosograph import FILE</code>.
              </>
            }
          />
        )}
      </Answered>
    </Panel>
  );
}

function columns(entity: Named, relation: Relation, inherits: boolean): Column<Edge>[] {
  const { type, to } = relation;
  const directness: Column<Edge> = {
    title: 'Link',
    value: ({ direct, annotatedDiseases }) =>
      direct ? 'direct' : `inherited from ${annotatedDiseases.map(({ name }) => name).join('; ')}`,
    cell: ({ direct, annotatedDiseases }) =>
      direct ? (
        'Direct'
      ) : (
        <span className="muted">
          Inherited from <EntityLinks entities={annotatedDiseases} most={1} />
        </span>
      ),
  };
  const effects: Column<Edge> = {
    title: 'Effect',
    value: (edge) => edge.effects.map(label).join(', '),
    only: 'wide',
  };
  return [
    ...entityColumns<Edge>(KINDS[to].title, ({ node }) => node),
    ...(inherits ? [directness] : []),
    ...(type.includes('DRUG') ? [effects] : []),
    countColumn('Papers', ({ paperCount }) => paperCount),
    { title: 'Latest', value: ({ latestYear }) => latestYear, numeric: true, only: 'wide' },
    {
      title: 'Sources',
      value: ({ sources, textMinedOnly }) => sources.join(', ') + (textMinedOnly ? ' (text-mined only)' : ''),
      only: 'wide',
    },
    actionColumn(
      'Evidence',
      ({ node }) => node,
      ({ node }) =>
        linkAddress(
          isFromSubject(relation)
            ? { type, subject: entity, object: node }
            : { type, subject: node, object: entity },
        )!,
    ),
  ];
}
