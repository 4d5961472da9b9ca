import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { listen } from '../../src/api/http/listen.js';
import { useGraph } from '../support/graph.js';
import { client } from '../support/http-client.js';
import { describeWithShared } from '../support/shared.js';

describeWithShared('a long export', () => {
  const graph = useGraph({ NOSOGRAPH_PORT: '0' });

  /** Waits until a count has stopped rising. */
  async function settled(count: () => number) {
    for (let before; before !== count(); await sleep(1500)) before = count();
    return count();
  }

  it('waits for its reader, lets queries by, and stops when the reader leaves', async () => {
    const server = await listen(graph.app);
    // It takes a view for each of some 500 diseases.
    const views = vi.spyOn(graph.app, 'view');
    const ranked = () => views.mock.calls.filter(([pinned]) => pinned).length;
    try {
      const [response] = await once(get(`${server.address}/export/predictions`), 'response');
      const waiting = await settled(ranked);
      expect(waiting).toBeLessThan(100);

      response.resume();
      await vi.waitUntil(() => ranked() > waiting, 60_000);
      expect(await client(server.address).query('{ gene(id: "TP53") { name } }')).toEqual({
        gene: { name: 'TP53' },
      });
      response.destroy();
      expect(await settled(ranked)).toBeLessThan(250);
    } finally {
      await server.close();
    }
  });
});
