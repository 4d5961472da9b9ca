import type { ResultOf } from 'gql.tada';
import { Fragment } from 'react';
import type { ReactNode } from 'react';
import { useList } from '../client/use-list.js';
import { EntityLink } from '../entity/entity-link.js';
import { KindGlyph } from '../entity/kind-glyph.js';
import type { Named } from '../entity/named.js';
import { countColumn, decimalColumn } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Select } from '../ui/controls.js';
import { counted, percent } from '../ui/numbers.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty } from '../ui/states.js';
import { useOption } from '../ui/use-address.js';
import { inColumns, withGap } from './in-columns.js';
import { LinkTable } from './link-table.js';
import { Network } from './network.js';
import { PATHS } from './queries.js';
import { edgeOf } from './scene.js';

type Path = NonNullable<ResultOf<typeof PATHS>['paths']>['nodes'][number];

const DRAWN = 10;
const LENGTHS = ['3', '2', '4'] as const;

export function Paths({ from, to }: { from: string; to: string }): ReactNode {
  const [length, setLength] = useOption('length', LENGTHS);
  const answer = useList(PATHS, { from, to, maxLength: Number(length) }, (data) => data.paths);
  const { nodes = [], pathCount = 0 } = answer.data?.paths ?? {};
  const drawn = nodes.slice(0, DRAWN);
  return (
    <Panel
      title="Strongest paths"
      standing="known"
      operation={answer.operation}
      about={
        pathCount > 0 &&
        `${pathCount > DRAWN ? `The ${DRAWN} strongest of ` : ''}${counted(pathCount, 'path')}. Each step is a known link, but a path is no evidence that its ends are linked.`
      }
      controls={
        <Select
          label="Most links in a path"
          value={length}
          choices={LENGTHS.toSorted().map((value) => ({ value, label: value }))}
          onChange={setLength}
        />
      }
    >
      <Answered answer={answer}>
        {() => {
          if (drawn.length === 0)
            return (
              <Empty>No path this short joins them. Allow more links, or choose a broader disease.</Empty>
            );
          const [start, end] = [drawn[0].entities[0], drawn[0].entities.at(-1)!];
          const title = `Paths from ${start.name} to ${end.name}`;
          const links = [
            ...new Map(drawn.flatMap((path) => path.links).map((link) => [link.key, link])).values(),
          ];
          const columns = [[start], ...innerColumns(drawn), [end]];
          return (
            <>
              <Network
                title={title}
                nodes={columns.flat().filter((entity) => entity !== null)}
                edges={links.map(edgeOf)}
                marked={[start.id, end.id]}
                layout={inColumns(columns)}
              />
              <LinkTable title={`Links of ${title}`} links={links} />
              <DataTable<Path>
                title={title}
                source={answer.rows}
                pageSize={DRAWN}
                columns={[
                  {
                    title: 'Path',
                    value: ({ entities }) => entities.map(({ name }) => name).join(' – '),
                    cell: (path) => <Chain path={path} />,
                  },
                  countColumn('Links', (path) => path.links.length, { only: 'wide' }),
                  decimalColumn('Share of weight', ({ share }) => share, {
                    cell: ({ share }) => percent(share),
                  }),
                ]}
                empty=""
              />
            </>
          );
        }}
      </Answered>
    </Panel>
  );
}

/** Each inner entity stands at the step where the strongest path meets it. The middle row is left free for links that skip a column. */
function innerColumns(paths: Path[]): (Named | null)[][] {
  const columns: Named[][] = [];
  const seen = new Set<string>();
  for (const { entities } of paths) {
    entities.slice(1, -1).forEach((entity, step) => {
      if (!seen.has(entity.id)) (columns[step] ??= []).push(entity);
      seen.add(entity.id);
    });
  }
  return columns.filter(Boolean).map(withGap);
}

function Chain({ path: { entities } }: { path: Path }): ReactNode {
  return entities.map((entity, at) => (
    <Fragment key={entity.id}>
      {at > 0 && <span className="muted"> — </span>}
      <span className="step">
        <KindGlyph kind={entity.kind} />
        &nbsp;
        <EntityLink entity={entity} />
      </span>
    </Fragment>
  ));
}
