import type { ReactNode } from 'react';
import { inColumns, withGap } from '../graph/in-columns.js';
import { Network } from '../graph/network.js';
import type { Edge } from '../graph/scene.js';
import type { Reasoning } from './reasoning.js';

export function SupportingGraph({
  reasoning: { candidate, disease, grounds },
}: {
  reasoning: Reasoning;
}): ReactNode {
  const edges = grounds.flatMap(({ through, links }) =>
    [candidate, disease].map((end): Edge => {
      const link = links.find(({ subject, object }) => subject.id === end.id || object.id === end.id);
      return { ends: [end, through], line: link ? 'known' : 'similar', support: link?.evidence.totalCount };
    }),
  );
  const steps = grounds.map(({ through }) => through);
  const ordered = steps.toSorted((a, b) => Number(b.kind === 'DISEASE') - Number(a.kind === 'DISEASE'));
  return (
    <Network
      title={`Support for the prediction of ${candidate.name} for ${disease.name}`}
      nodes={[candidate, ...steps, disease]}
      edges={[...edges, { ends: [candidate, disease], line: 'predicted' }]}
      marked={[candidate.id, disease.id]}
      layout={inColumns([[candidate], withGap(ordered), [disease]])}
    />
  );
}
