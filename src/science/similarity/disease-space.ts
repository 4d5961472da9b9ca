import type { Matrix } from '../algebra/matrix.js';
import { setCosine } from '../flow/flow-table.js';
import type { FlowTable } from '../flow/flow-table.js';
import { Ontology } from '../ontology/ontology.js';
import type { DiseaseData } from './disease-data.js';

/** Why a similarity is undefined. */
export type UndefinedReason = 'NO_GENES' | 'NO_TERM' | 'NO_PROCESSES';

/**
 * Information flow and InfDisSim (Hu et al. 2017) between diseases, which are indices into `data.diseases`.
 * An undefined value is NaN. The index -1, a disease with neither genes nor a term, is allowed everywhere.
 */
export class DiseaseSpace {
  readonly ontology: Ontology;
  readonly size: number;
  private readonly indices: Map<string, number>;
  /** |G(t)| where t is a term with genes, and NaN elsewhere, so that it makes a product undefined. */
  private readonly termGeneCounts: Float64Array;

  constructor(
    readonly data: DiseaseData,
    readonly flow: FlowTable,
  ) {
    this.ontology = new Ontology(data);
    this.size = data.diseases.length;
    this.indices = new Map(data.diseases.map((id, index) => [id, index]));
    this.termGeneCounts = Float64Array.from(this.ontology.geneCounts, (count, disease) =>
      count > 0 && data.isTerm[disease] ? count : NaN,
    );
  }

  indexOf(id: string): number {
    return this.indices.get(id) ?? -1;
  }

  /** Whether it or a descendant has a gene. */
  hasGenes(disease: number): boolean {
    return disease >= 0 && this.flow.setOf[disease] >= 0;
  }

  isTerm(disease: number): boolean {
    return disease >= 0 && this.data.isTerm[disease] === 1;
  }

  /** Why InfDisSim, and any measure that needs both genes and a term, is undefined for this disease. */
  whyUndefined(disease: number): UndefinedReason | undefined {
    if (!this.hasGenes(disease)) return 'NO_GENES';
    return this.isTerm(disease) ? undefined : 'NO_TERM';
  }

  informationFlow(s: number, t: number): number {
    const { cosines, setOf } = this.flow;
    return s < 0 || t < 0 ? NaN : setCosine(cosines, setOf[s], setOf[t]);
  }

  informationFlowRow(s: number): Float64Array {
    const { cosines, setOf } = this.flow;
    const row = new Float64Array(this.size);
    const set = s < 0 ? -1 : setOf[s];
    for (let t = 0; t < row.length; t++) row[t] = setCosine(cosines, set, setOf[t]);
    return row;
  }

  infDisSim(s: number, t: number): number {
    return this.informationFlow(s, t) * this.geneCountFactor(s, t);
  }

  infDisSimRow(s: number): Float64Array {
    return this.scaleByGeneCounts(s, this.informationFlowRow(s));
  }

  /** Writes the InfDisSim of all pairs of different positions into a table, where it is defined. */
  tabulateInfDisSim(diseases: readonly number[], table: Matrix): void {
    const { setOf } = this.flow;
    // In order of gene set, the cosines are read as they lie in memory.
    const places = Int32Array.from(diseases.keys())
      .filter((place) => !this.whyUndefined(diseases[place]))
      .sort((a, b) => setOf[diseases[a]] - setOf[diseases[b]]);
    const terms = places.map((place) => diseases[place]);
    const micasOf = this.ontology.micaGeneCountsAmong(terms);
    for (let at = 0; at < terms.length; at++) this.tabulateRow(table, places, terms, at, micasOf(terms[at]));
  }

  /** |G(s)| |G(t)| / |G(MICA)|², which is at most 1. */
  geneCountFactor(s: number, t: number): number {
    if (s < 0 || t < 0) return NaN;
    return this.factor(s, t, this.ontology.micaGeneCount(s, t));
  }

  /** Multiplies a row in place by the gene-count factor of s with each disease. */
  scaleByGeneCounts(s: number, row: Float64Array): Float64Array {
    if (s < 0) return row.fill(NaN);
    const micas = this.ontology.micaGeneCounts(s);
    for (let t = 0; t < row.length; t++) row[t] *= this.factor(s, t, micas[t]);
    return row;
  }

  private tabulateRow(
    { values, stride }: Matrix,
    places: Int32Array,
    terms: Int32Array,
    row: number,
    micas: Int32Array,
  ): void {
    const { cosines, setOf } = this.flow;
    const s = terms[row];
    for (let at = 0; at < row; at++) {
      const value = setCosine(cosines, setOf[s], setOf[terms[at]]) * this.factor(s, terms[at], micas[at]);
      values[places[row] * stride + places[at]] = values[places[at] * stride + places[row]] = value;
    }
  }

  private factor(s: number, t: number, micaGeneCount: number): number {
    return (this.termGeneCounts[s] * this.termGeneCounts[t]) / (micaGeneCount * micaGeneCount);
  }
}
