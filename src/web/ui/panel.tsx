import { useId } from 'react';
import type { ReactNode } from 'react';
import type { Operation } from '../client/ask.js';
import { GraphiqlLink } from './graphiql-link.js';
import { Standing } from './standing.js';

interface Props {
  title: string;
  /** Every panel that shows links says which they are. */
  standing?: 'known' | 'predicted';
  about?: ReactNode;
  controls?: ReactNode;
  operation?: Operation;
  children: ReactNode;
}

export function Panel({ title, standing, about, controls, operation, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${standing ?? ''}`} aria-labelledby={id}>
      <div className="panel-head">
        <h2 id={id}>{title}</h2>
        {standing && <Standing is={standing} />}
        {operation && <GraphiqlLink operation={operation} />}
      </div>
      {about && <p className="about">{about}</p>}
      {controls && <div className="controls">{controls}</div>}
      {children}
    </section>
  );
}
