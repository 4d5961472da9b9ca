import type { ReactNode } from 'react';
import { whole } from '../ui/numbers.js';

interface Props {
  page: number;
  pageSize: number;
  count: number;
  onChange(page: number): void;
}

export function Pager({ page, pageSize, count, onChange }: Props): ReactNode {
  const end = Math.min(count, (page + 1) * pageSize);
  // A disabled button would drop the keyboard's focus at the last page.
  const step = (label: string, to: number, possible: boolean): ReactNode => (
    <button aria-disabled={!possible} onClick={() => possible && onChange(to)}>
      {label}
    </button>
  );
  return (
    <div className="pager">
      <span>
        {whole(page * pageSize + 1)}–{whole(end)} of {whole(count)}
      </span>
      {step('Previous', page - 1, page > 0)}
      {step('Next', page + 1, end < count)}
    </div>
  );
}
