import type { ReactNode } from 'react';

/** Headline figures: a value, what it is, and how to read it. */
export function Facts({
  facts,
}: {
  facts: [name: string, value: ReactNode, remark?: ReactNode][];
}): ReactNode {
  return (
    <dl className="facts">
      {facts.map(([name, value, remark]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="value">{value}</dd>
          {remark && <dd className="remark">{remark}</dd>}
        </div>
      ))}
    </dl>
  );
}
