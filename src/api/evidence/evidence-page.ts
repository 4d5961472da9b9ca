import { arrangeEvidence } from '../../services/links/evidence.js';
import type { Evidence } from '../../services/links/evidence.js';
import type { View } from '../../services/view.js';
import { paginate } from '../connection/paginate.js';
import type { Page } from '../connection/page.js';
import type { Context } from '../context.js';
import { Claim } from './claim.type.js';
import type { EvidenceArgs } from './evidence.input.js';

/** A `ClaimConnection`. The evidence is listed from the view that it is given, which a cursor may pin. */
export function evidencePage(
  context: Context,
  args: EvidenceArgs,
  list: (view: View) => Promise<Evidence[]>,
): Promise<Page> {
  return paginate(
    context,
    args,
    async (view) => arrangeEvidence(await list(view), args),
    (evidence) => ({ node: new Claim(evidence) }),
  );
}
