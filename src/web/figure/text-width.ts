export const FONT_SIZE = 13;
export const FONT_FAMILY = "'Inter Variable', Inter, Helvetica, Arial, sans-serif";

const pen = document.createElement('canvas').getContext('2d')!;
pen.font = `500 ${FONT_SIZE}px ${FONT_FAMILY}`;

export const textWidth = (text: string): number => Math.ceil(pen.measureText(text).width);
