import { greatest, median } from 'd3-array';
import type { Client } from '../../test/support/http-client.js';
import { OVER_LIMIT } from '../../test/support/over-limit.js';

const MOST_MILLISECONDS = 100;

/** From sending to the answer. Each text differs a little, so that none is answered from the cache. */
export async function timeRefusals(server: Client): Promise<string[]> {
  const problems: string[] = [];
  const rows = [];
  for (const [what, , query, variables] of OVER_LIMIT) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      const body = Buffer.from(JSON.stringify({ query: `${query} # ${run}`, variables }));
      const start = performance.now();
      const { code } = await server.failure('', {}, { body });
      times.push(performance.now() - start);
      if (code !== 'LIMIT_EXCEEDED') problems.push(`The request with ${what} gave ${code}.`);
    }
    const milliseconds = Math.round(median(times)!);
    rows.push({ what, milliseconds });
    if (milliseconds > MOST_MILLISECONDS) problems.push(`Refusing ${what} took ${milliseconds} ms.`);
  }
  const slowest = greatest(rows, (row) => row.milliseconds)!;
  const typical = median(rows, (row) => row.milliseconds);
  console.log(
    `${rows.length} kinds of refusal: median ${typical} ms; slowest ${slowest.milliseconds} ms (${slowest.what})`,
  );
  return problems;
}
