import type { NamedLink } from '../entity/addresses.js';
import type { Named } from '../entity/named.js';
import type { Claim } from '../evidence/claim.js';

export interface Part {
  name: string;
  description?: string | null;
  contribution: number;
}

export interface QuotedLink extends NamedLink {
  evidence: { totalCount: number; nodes: Claim[] };
}

/** One step between a candidate and a disease. A side of it with no known link is a likeness. */
export interface Ground {
  through: Named;
  links: QuotedLink[];
}

/** Why something is predicted, in one shape for RNAs, genes and drugs, and for diseases and gene lists. */
export interface Reasoning {
  candidate: Named;
  /** A gene list stands here with an empty id. */
  disease: Named;
  rank: number;
  ties: number;
  rankedCount?: number;
  score: number;
  lift?: number | null;
  knownForParents?: Named[];
  /** The largest parts of the score, and how many it has in all. */
  parts: Part[];
  partCount: number;
  grounds: Ground[];
  groundCount: number;
}
