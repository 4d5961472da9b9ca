import { range } from 'd3-array';
import { adjacency, degree, transpose } from '../../domain/adjacency.js';
import type { RnaLinks } from '../prediction/training.js';

/**
 * The links with some removed, together with all their claims and any RNA or disease that has no other link:
 * just what compiling the remaining claims gives. A link is its position in `byRna.targets`.
 */
export function withoutLinks<Links extends RnaLinks>(links: Links, removed: Iterable<number>): Links {
  const gone = new Set(removed);
  const { rna, disease, pmid, year } = links.claims;
  const kept: number[] = [];
  // Claims are in the order of their links.
  for (let claim = 0, link = -1; claim < rna.length; claim++) {
    if (claim === 0 || rna[claim] !== rna[claim - 1] || disease[claim] !== disease[claim - 1]) link++;
    if (!gone.has(link)) kept.push(claim);
  }
  const pick = (column: Int32Array): Int32Array => new Int32Array(kept).map((claim) => column[claim]);
  const [rnas, rnaColumn] = renumber(links.rnas, pick(rna));
  const [diseases, diseaseColumn] = renumber(links.diseases, pick(disease));
  const byRna = adjacency(rnas.length, diseases.length, rnaColumn, diseaseColumn);
  const claims = { rna: rnaColumn, disease: diseaseColumn, pmid: pick(pmid), year: pick(year) };
  return { ...links, rnas, diseases, byRna, byDisease: transpose(byRna), claims };
}

/** The InfDisSim paper's set: the RNAs with two links or more. */
export function withoutSingleRnas<Links extends RnaLinks>(links: Links): Links {
  const { byRna } = links;
  return withoutLinks(
    links,
    range(byRna.rows).flatMap((rna) => (degree(byRna, rna) < 2 ? byRna.offsets[rna] : [])),
  );
}

/** The cluster paper's set: RNAs and diseases with one link are removed until none is left. */
export function coreOf(links: RnaLinks): RnaLinks {
  const rest = withoutSingleRnas(links);
  const { targets } = rest.byRna;
  const core = withoutLinks(
    rest,
    range(targets.length).filter((link) => degree(rest.byDisease, targets[link]) < 2),
  );
  return core.byRna.targets.length < links.byRna.targets.length ? coreOf(core) : core;
}

function renumber(ids: readonly string[], column: Int32Array): [string[], Int32Array] {
  const positions = new Int32Array(ids.length);
  for (const index of column) positions[index] = 1;
  const used = ids.filter((_, index) => positions[index]);
  for (let index = 0, next = 0; index < ids.length; index++) if (positions[index]) positions[index] = next++;
  return [used, column.map((index) => positions[index])];
}
