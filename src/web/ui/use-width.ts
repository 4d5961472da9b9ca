import { useCallback, useState } from 'react';

/** The width of the element that gets the returned ref; 0 until it is laid out. */
export function useWidth(): [number, (element: HTMLElement) => () => void] {
  const [width, setWidth] = useState(0);
  const ref = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setWidth(element.offsetWidth));
    observer.observe(element);
    setWidth(element.offsetWidth);
    return () => observer.disconnect();
  }, []);
  return [width, ref];
}
