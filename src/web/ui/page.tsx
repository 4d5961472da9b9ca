import type { ReactNode } from 'react';

interface Props {
  title: string;
  /** Stands in for the title on the page, where that should hold links. */
  heading?: ReactNode;
  eyebrow?: ReactNode;
  lead?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, heading = title, eyebrow, lead, aside, children }: Props): ReactNode {
  return (
    <>
      <title>{`${title} · nosograph`}</title>
      <div className="page-head">
        <div>
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <h1>{heading}</h1>
          {lead && <div className="lead">{lead}</div>}
        </div>
        {aside}
      </div>
      {children}
    </>
  );
}
