import { setTimeout as sleep } from 'node:timers/promises';
import { max, min } from 'd3-array';
import type { Client } from '../../test/support/http-client.js';

const SERIES = { heap: 'nodejs_heap_size_used_bytes', resident: 'process_resident_memory_bytes' };
const PARTS = 5;
const MOST_GROWTH = 1.2;

/** Garbage makes a saw-tooth, so the lowest points are compared. The first fifth fills the caches. */
export async function watchMemory(server: Client, seconds: number): Promise<string[]> {
  const start = Date.now();
  const parts = Array.from({ length: PARTS }, () => [] as Record<string, number>[]);
  for (
    let part;
    (part = parts[Math.floor((PARTS * (Date.now() - start)) / (seconds * 1000))]);
    await sleep(250)
  ) {
    const [heap, resident] = await Promise.all(Object.values(SERIES).map(server.metric));
    part.push({ heap, resident });
  }
  return Object.keys(SERIES).flatMap((name) => {
    const megabytes = (sample) => Math.round(sample[name] / 1e6);
    const lows = parts.map((part) => min(part, megabytes)!);
    console.log(
      `${name}: lowest in each fifth ${lows.join(', ')} MB; peak ${max(parts.flat(), megabytes)} MB`,
    );
    return lows.at(-1)! <= MOST_GROWTH * Math.max(lows[1], lows[2]) ? [] : `The ${name} memory grew.`;
  });
}
