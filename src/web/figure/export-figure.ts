import { COLOURS } from './colours.js';
import { FONT_FAMILY, FONT_SIZE, textWidth } from './text-width.js';

const MARGIN = 16;
const CAPTION_HEIGHT = 28;
/** About 300 dots an inch, unless that is more than a canvas holds. */
const PNG_SCALE = 3;
const LARGEST_SIDE = 8192;

/** A file that stands alone: the parts at their natural size, under a caption, on white. */
export function toSvg(parts: SVGSVGElement[], caption: string): Blob {
  const root = element('svg', { 'font-family': FONT_FAMILY, 'font-size': FONT_SIZE, color: COLOURS.ink });
  root.append(element('rect', { width: '100%', height: '100%', fill: 'white' }));
  root.appendChild(element('text', { x: MARGIN, y: MARGIN + FONT_SIZE, fill: COLOURS.ink })).textContent =
    caption;

  let [right, y] = [textWidth(caption), MARGIN + CAPTION_HEIGHT];
  for (const part of parts) {
    const { width, height } = part.viewBox.baseVal;
    const copy = part.cloneNode(true) as SVGSVGElement;
    root.append(
      withAttributes(copy, { x: MARGIN, y, width, height, overflow: 'visible', 'font-family': FONT_FAMILY }),
    );
    right = Math.max(right, width);
    y += height;
  }
  const [width, height] = [Math.ceil(right + 2 * MARGIN), Math.ceil(y + MARGIN)];
  withAttributes(root, { width, height, viewBox: `0 0 ${width} ${height}` });
  return new Blob([new XMLSerializer().serializeToString(root)], { type: 'image/svg+xml' });
}

export async function toPng(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, LARGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

type Attributes = Record<string, string | number>;

function element(name: string, attributes: Attributes): SVGElement {
  return withAttributes(document.createElementNS('http://www.w3.org/2000/svg', name), attributes);
}

function withAttributes(target: SVGElement, attributes: Attributes): SVGElement {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  return target;
}
