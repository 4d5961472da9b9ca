import * as Plot from '@observablehq/plot';
import { useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  options: Plot.PlotOptions;
  /** Puts the colour scale above the plot. */
  ramp?: Plot.LegendOptions;
}

export function Chart({ title, options, ramp }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const plot = Plot.plot(options);
    const parts = [ramp && plot.legend('color', ramp), plot].filter((part) => part !== undefined);
    for (const part of parts) {
      part.setAttribute('font-size', '12');
      // The content security policy allows no inline style sheet, and Plot's says nothing that we need.
      part.querySelector('style')?.remove();
      // Plot names its groups, which ARIA forbids for elements with no role.
      for (const group of part.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    }
    holder.current!.replaceChildren(...parts);
  }, [options, ramp]);
  return <div ref={holder} className="chart" role="img" aria-label={title} />;
}
