import { expect } from 'vitest';
import type { Client } from './http-client.js';
import { eventually } from './processes.js';

const STATE = `{ meta { dataVersion scoresStale scoreRun { number dataVersion } counts { claims links lncRnas } }
  disease(id: "melanoma") { lncRnas(first: 500, sort: NAME) { nodes { name } }
    predictions(kind: LNCRNA, method: RWR) { nodes { rank score candidate { name } } }
    similarDiseases(measure: INF_DIS_SIM) { nodes { score b { name } } } } }`;

/** What a reader sees of the small graph: enough to tell one version or run from another. */
export const stateOf = (reader: Pick<Client, 'query'>) => reader.query(STATE);

export const rnasIn = (state): string[] => state.disease.lncRnas.nodes.map(({ name }) => name);

/** Resolves when the scores have caught up, and nothing more is under way. */
export const settled = (reader: Pick<Client, 'query'>) =>
  eventually(async () =>
    expect((await reader.query('{ meta { scoresStale scoring { step } } }')).meta).toEqual({
      scoresStale: false,
      scoring: null,
    }),
  );
