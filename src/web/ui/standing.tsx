import type { ReactNode } from 'react';

/** Known is solid and blue, predicted is dashed and amber, and both are always said in words. */
export function Standing({ is }: { is: 'known' | 'predicted' }): ReactNode {
  return <span className={`standing ${is}`}>{is === 'known' ? 'Known' : 'Predicted'}</span>;
}
