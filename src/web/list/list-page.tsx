import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../client/use-answer.js';
import { KINDS } from '../entity/kinds.js';
import { heatMapAddress } from '../similarity/addresses.js';
import { Page } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty } from '../ui/states.js';
import { Tabs } from '../ui/tabs.js';
import { DiseasesNear } from './diseases-near.js';
import { Enrichment } from './enrichment.js';
import { ListDrugs, ListRnas } from './list-candidates.js';
import { ListForm } from './list-form.js';
import { Matches, withChoices } from './matches.js';
import { RESOLVE } from './queries.js';
import { Shortlist } from './shortlist.js';
import { useMyList } from './use-my-list.js';
import type { MyList } from './use-my-list.js';

export function ListPage(): ReactNode {
  const list = useMyList();
  const { kind, names, settled, settle, submit } = list;
  const answer = useAnswer(RESOLVE, { kind, names }, { enabled: names.length > 0 });
  const matches = withChoices(answer.data?.resolve ?? [], settled);
  const ids = [...new Set(matches.flatMap(({ taken }) => taken?.id ?? []))];
  // The background is sent as written, so a name that was settled must mean the same there.
  const background = list.background.map((name) => settled.get(name) ?? name);

  return (
    <Page
      title="My list"
      lead="Bring the hits of your own experiment. No name is guessed at, and nothing is stored."
    >
      <div className="halves">
        <ListForm list={list} onSubmit={submit} />
        {names.length === 0 ? (
          <Outlook />
        ) : (
          <Panel title="What matched" operation={answer.operation}>
            <Answered answer={answer}>{() => <Matches matches={matches} onSettle={settle} />}</Answered>
          </Panel>
        )}
      </div>
      {answer.data && names.length > 0 && ids.length === 0 && (
        <Empty>No name matched. Check that these are {KINDS[kind].many}, or settle some above.</Empty>
      )}
      {ids.length > 0 && <Results kind={kind} names={ids} background={background} />}
    </Page>
  );
}

function Results({ kind, names: ids, background }: MyList): ReactNode {
  if (kind === 'DISEASE')
    return (
      <p>
        <Link className="button primary" href={heatMapAddress(ids)}>
          Draw their heat map
        </Link>
      </p>
    );
  const forGenes = [
    { name: 'similar', label: 'Similar diseases', content: <DiseasesNear genes={ids} /> },
    { name: 'rnas', label: 'Candidate RNAs', content: <ListRnas genes={ids} /> },
    { name: 'drugs', label: 'Candidate drugs', content: <ListDrugs genes={ids} /> },
  ];
  return (
    <Tabs
      tabs={[
        {
          name: 'enrichment',
          label: 'Enrichment',
          content: <Enrichment kind={kind} ids={ids} background={background} />,
        },
        ...(kind === 'GENE' ? forGenes : []),
        ...(kind === 'DRUG'
          ? []
          : [{ name: 'rank', label: 'Rank for a disease', content: <Shortlist kind={kind} among={ids} /> }]),
      ]}
    />
  );
}

function Outlook(): ReactNode {
  return (
    <dl className="outlook">
      <dt>lncRNAs and miRNAs</dt>
      <dd>
        The diseases that are over-represented among them, and where each ranks for a disease of your choice.
      </dd>
      <dt>Genes</dt>
      <dd>
        The same, and the diseases, RNAs and drugs that are near them, as if they were a disease of their own.
      </dd>
      <dt>Drugs</dt>
      <dd>The diseases that are over-represented among them.</dd>
      <dt>Diseases</dt>
      <dd>Their similarity matrix and heat map.</dd>
    </dl>
  );
}
