import { useRef } from 'react';
import type { ReactNode } from 'react';
import { useMeta } from '../shell/use-meta.js';
import { saveFile } from '../ui/save-file.js';
import { useWidth } from '../ui/use-width.js';
import { toPng, toSvg } from './export-figure.js';

interface Props {
  title: string;
  tools?: ReactNode;
  /** One or more SVG elements for a given width. They are saved one above the other. */
  children(width: number): ReactNode;
}

export function Figure({ title, tools, children }: Props): ReactNode {
  const [width, measure] = useWidth();
  const drawing = useRef<HTMLDivElement>(null);
  const { demo, scoresStale } = useMeta().data?.meta ?? {};
  const save = async (format: 'svg' | 'png'): Promise<void> => {
    const caption = [title, demo && 'demo data', scoresStale && 'stale scores'].filter(Boolean).join(' · ');
    const svg = toSvg([...drawing.current!.querySelectorAll('svg')], caption);
    saveFile(format === 'svg' ? svg : await toPng(svg), title, format);
  };
  return (
    <figure ref={measure} aria-label={title}>
      <div ref={drawing}>{width > 0 && children(width)}</div>
      <div className="figure-tools">
        {tools}
        <button onClick={() => save('svg')}>Save SVG</button>
        <button onClick={() => save('png')}>Save PNG</button>
      </div>
    </figure>
  );
}
