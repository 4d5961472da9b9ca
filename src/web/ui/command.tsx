import { Fragment } from 'react';
import type { ReactNode } from 'react';

/** A line to copy into a terminal. It wraps between options, never at a hyphen. */
export function Command({ text }: { text: string }): ReactNode {
  return (
    <code className="command">
      {text.split(/ (?=--)/).map((part) => (
        <Fragment key={part}>
          <span>{part}</span>{' '}
        </Fragment>
      ))}
    </code>
  );
}
