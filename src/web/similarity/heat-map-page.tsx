import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../client/use-answer.js';
import { Chip } from '../search/chip.js';
import { EntitySearch } from '../search/entity-search.js';
import { Checkbox } from '../ui/controls.js';
import { label } from '../ui/label.js';
import { Page } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { Answered, Empty } from '../ui/states.js';
import { useAddress, useFlag } from '../ui/use-address.js';
import { HeatMap } from './heat-map.js';
import { MatrixTable } from './matrix-table.js';
import { MATRIX } from './queries.js';
import { useMeasure } from './use-measure.js';

const MOST_DRAWN = 100;

export function HeatMapPage(): ReactNode {
  const [state, change] = useAddress('hash');
  const ids = [...new Set(state.getAll('disease'))];
  const { measure, menu, description } = useMeasure();
  const [clustered, setClustered] = useFlag('clustered', true);
  const answer = useAnswer(MATRIX, { ids, measure }, { enabled: ids.length > 0 });
  const matrix = answer.data?.diseaseSimilarityMatrix;
  const title = `Disease similarity by ${label(measure)}`;

  return (
    <Page
      title="Heat map"
      lead={
        <>
          How alike your chosen diseases are, pair by pair. Add them one at a time, or{' '}
          <Link href="/list#kind=DISEASE">paste a list</Link>.
        </>
      }
    >
      <div className="panel">
        <EntitySearch
          label="Add a disease"
          placeholder="Add a disease"
          kinds={['DISEASE']}
          onPick={({ id }) => change({ disease: [...ids, id] })}
        />
        {ids.length > 0 && (
          <div className="chips">
            {matrix?.entities.map((entity, at) => (
              <Chip
                key={ids[at]}
                entity={entity}
                onRemove={() => change({ disease: ids.toSpliced(at, 1) })}
              />
            ))}
            <button onClick={() => change({ disease: [] })}>Remove all</button>
          </div>
        )}
      </div>
      {ids.length < 2 ? (
        <Empty>Add two or more diseases to draw the map.</Empty>
      ) : (
        <Panel
          title="Similarity"
          operation={answer.operation}
          about={description}
          controls={
            <>
              {menu}
              <Checkbox label="Group alike diseases" value={clustered} onChange={setClustered} />
            </>
          }
        >
          <Answered answer={answer}>
            {() => (
              <>
                {ids.length > MOST_DRAWN ? (
                  <Empty>
                    More than {MOST_DRAWN} diseases are not drawn. Download the table below, or remove some.
                  </Empty>
                ) : (
                  <HeatMap title={title} matrix={matrix!} clustered={clustered} />
                )}
                {matrix!.undefinedReasons.map((reason) => (
                  <p key={reason} className="small">
                    {reason}
                  </p>
                ))}
                <MatrixTable title={title} matrix={matrix!} />
              </>
            )}
          </Answered>
        </Panel>
      )}
    </Page>
  );
}
