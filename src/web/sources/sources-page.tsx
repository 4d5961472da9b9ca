import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { useAnswer } from '../client/use-answer.js';
import { rowsOf } from '../client/use-list.js';
import type { Column } from '../table/column.js';
import { countColumn } from '../table/columns.js';
import { DataTable } from '../table/data-table.js';
import { Facts } from '../ui/facts.js';
import { Page } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { Answered } from '../ui/states.js';
import { SOURCES } from './queries.js';

type Source = ResultOf<typeof SOURCES>['meta']['sources'][number];

function Name({ source: { name, homepage, version } }: { source: Source }): ReactNode {
  // A homepage comes with the data, so only a web address becomes a link.
  const linked = homepage && /^https?:\/\//.test(homepage);
  return (
    <>
      <b>
        {linked ? (
          <a href={homepage} target="_blank" rel="noreferrer">
            {name}
          </a>
        ) : (
          name
        )}
      </b>
      {version && <small className="gloss">Release {version}</small>}
    </>
  );
}

const COLUMNS: Column<Source>[] = [
  { title: 'Source', value: ({ name }) => name, cell: (source) => <Name source={source} /> },
  { title: 'Release', value: ({ version }) => version, only: 'download' },
  { title: 'Homepage', value: ({ homepage }) => homepage, only: 'download' },
  { title: 'Terms of use', value: ({ terms }) => terms ?? 'Not stated' },
  {
    title: 'May be passed on',
    value: ({ redistributable }) => (redistributable ? 'Yes' : 'Not known'),
    only: 'wide',
  },
  countColumn('Claims', ({ claimCount }) => claimCount || null, { only: 'wide' }),
  { title: 'Loaded', value: ({ updatedAt }) => updatedAt.slice(0, 10), numeric: true, only: 'wide' },
  {
    title: 'Files and SHA-256',
    value: ({ files }) => files.map(({ name, checksum }) => `${name} ${checksum}`).join('; '),
    only: 'download',
  },
];

export function SourcesPage(): ReactNode {
  const answer = useAnswer(SOURCES, {});
  return (
    <Page
      title="Sources"
      lead="Where the data comes from, and on what terms. Cite each source that your result rests on, and check its terms before you pass data on."
    >
      <Answered answer={answer}>
        {({ meta: { sources, version, dataVersion, scoreRun: run } }) => (
          <>
            <Panel title="Loaded sources" operation={answer.operation}>
              <DataTable
                title="sources"
                source={rowsOf(sources)}
                columns={COLUMNS}
                pageSize={25}
                empty={
                  <>
                    Nothing is loaded. Run <code>nosograph load demo</code>.
                  </>
                }
              />
            </Panel>
            {run && (
              <Panel title="For a methods section">
                <Facts
                  facts={[
                    ['nosograph', version],
                    ['Data version', dataVersion],
                    [
                      'Score run',
                      run.number,
                      `of data version ${run.dataVersion}, ${run.finishedAt.slice(0, 10)}`,
                    ],
                    ['Flow damping', run.damping, run.network && `on ${run.network}`],
                    ['Walk restart', run.restart],
                  ]}
                />
              </Panel>
            )}
          </>
        )}
      </Answered>
    </Page>
  );
}
