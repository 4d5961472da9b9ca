import type { Mention } from '../../domain/claim.js';
import type { Entity } from '../../domain/entity.js';
import type { MatchRoute } from '../../domain/resolution.js';
import { prefixOf } from '../curie.js';
import { sortedSet } from '../extend-entity.js';
import { lazyByKey } from '../lazy.js';
import { mirnaStem } from '../mirna/mirna-stem.js';
import {
  CONTRADICTORY,
  type Excluded,
  type Finding,
  oneOf,
  UNKNOWN,
  type Vocabulary,
} from '../vocabulary.js';
import type { Gene, Nomenclature, SymbolMatch } from './nomenclature.js';
import { symbolKey } from './symbol-key.js';

/** The forms that HGNC reserves for lncRNAs: intergenic, antisense, intronic, divergent and host genes. */
const LNCRNA_SYMBOL = /^(LINC\d{5}|SNHG\d+|MIR[\dA-Z-]+HG|.+-(AS\d*|IT\d+|OT\d+|DT))$/i;
const NON_HUMAN_ID = /^(ENSEMBL:ENS[A-Z]{3,4}[GTP]\d|MGI:|RGD:|ZFIN:)/;

const NOT_HUMAN: Excluded = { status: 'EXCLUDED', reason: 'gene id is not a known human gene' };
const NOT_CODING = 'not a protein-coding gene';

/** Coding genes, or lncRNAs: the two share their dictionaries, and each record belongs to one of them. */
export class GeneVocabulary implements Vocabulary {
  readonly primaryPrefix: string | undefined;
  readonly loaded: boolean;

  private readonly entity = lazyByKey(({ ids: [id, ...xrefs], ...gene }: Gene): Entity => ({
    id,
    kind: this.kind,
    name: gene.symbol,
    identified: true,
    synonyms: sortedSet([...gene.previousSymbols, ...gene.aliases], gene.symbol),
    xrefs: sortedSet(xrefs),
    formerIds: [],
    ...(gene.name && { description: gene.name }),
    biotype: gene.biotype,
    ...(gene.location && { location: gene.location }),
  }));

  constructor(
    private readonly kind: 'GENE' | 'LNCRNA',
    private readonly nomenclature: Nomenclature,
  ) {
    this.loaded = nomenclature.genes.length > 0;
    this.primaryPrefix = kind === 'GENE' ? 'NCBIGene' : undefined;
  }

  standing(): Entity[] {
    const category = this.kind === 'GENE' ? 'CODING' : 'LNCRNA';
    return this.nomenclature.genes
      .filter((gene) => gene.ids[0].startsWith('HGNC:') && gene.category === category)
      .map(this.entity);
  }

  /** What a table calls an lncRNA may be typed as a pseudogene, another RNA or nothing yet. */
  private holds({ category }: Gene): boolean {
    return this.kind === 'GENE' ? category === 'CODING' : category !== 'CODING' && category !== 'MIRNA';
  }

  identify({ name, ids }: Mention): Finding {
    const byId = this.byId(ids, name);
    if (byId.length > 1 && ids.length > 1) return CONTRADICTORY;
    if (byId.length > 0) {
      const via = ids.includes(byId[0].ids[0]) ? 'ID' : 'XREF';
      const finding = this.judge({ via, genes: byId });
      if (finding.status !== 'KNOWN') return finding;
      return { ...finding, conflict: this.namesAnother(name, byId[0]) };
    }
    // A mouse gene has the symbol of its human orthologue, so an unknown id must not fall back to the name.
    if (ids.some((id) => NON_HUMAN_ID.test(id) || (this.loaded && prefixOf(id) === 'NCBIGene')))
      return NOT_HUMAN;
    const bySymbol = this.bySymbol(name);
    if (bySymbol) return this.judge(bySymbol);
    // NCBI calls a gene LOC and its id until it has a symbol.
    const located = this.nomenclature.withId(name.replace(/^LOC(?=\d+$)/i, 'NCBIGene:'));
    return located.length > 0 ? this.judge({ via: 'FORM', genes: located }) : this.byConvention(name);
  }

  private byId(ids: string[], name: string): readonly Gene[] {
    for (const prefix of ['HGNC', 'NCBIGene', 'ENSEMBL']) {
      const genes = [
        ...new Set(ids.flatMap((id) => (prefixOf(id) === prefix ? this.nomenclature.withId(id) : []))),
      ];
      if (genes.length === 1) return genes;
      if (genes.length > 1)
        return this.nomenclature.withSymbol(name, (gene) => genes.includes(gene))?.genes ?? genes;
    }
    return [];
  }

  private bySymbol(name: string): SymbolMatch | undefined {
    if (this.kind === 'LNCRNA') {
      // A pseudogene often has its parent's name as an alias, and whoever writes GAPDH does not mean GAPDHP44.
      const coding = (): boolean =>
        !!this.nomenclature.withSymbol(name, ({ category }) => category === 'CODING');
      return this.nomenclature.withSymbol(
        name,
        (gene, via) => this.holds(gene) && !(gene.category === 'PSEUDOGENE' && via !== 'NAME' && coding()),
      );
    }
    // An RNA's approved symbol outranks a coding gene's alias; its own aliases do not.
    return (
      this.nomenclature.withSymbol(name, (gene, via) => via === 'NAME' || this.holds(gene)) ??
      this.nomenclature.withSymbol(name, () => true)
    );
  }

  private namesAnother(name: string, gene: Gene): boolean {
    if (!name || name === gene.symbol) return false;
    const key = symbolKey(name);
    if ([gene.symbol, ...gene.previousSymbols, ...gene.aliases].some((own) => symbolKey(own) === key))
      return false;
    return this.nomenclature.withSymbol(name, (_, via) => via === 'NAME') !== undefined;
  }

  private judge({ via, genes }: { via: MatchRoute; genes: readonly Gene[] }): Finding {
    const held = genes.filter((gene) => this.holds(gene));
    if (held.length > 0) return oneOf(held.map(this.entity), via);
    const [{ category, symbol, ids }] = genes;
    if (category === 'CODING') return UNKNOWN;
    const reason = this.kind === 'GENE' ? NOT_CODING : 'not an lncRNA';
    if (genes.length > 1 || (category !== 'LNCRNA' && category !== 'MIRNA'))
      return { status: 'EXCLUDED', reason };
    return {
      status: 'EXCLUDED',
      reason,
      instead: { kind: category, mention: { name: symbol, ids: [ids[0]] } },
    };
  }

  /** The symbol of an RNA often says what it is, with no dictionary at all. */
  private byConvention(name: string): Finding {
    const mention = { name, ids: [] };
    const reason = this.kind === 'GENE' ? NOT_CODING : 'not an lncRNA';
    if (LNCRNA_SYMBOL.test(name)) {
      return this.kind === 'GENE'
        ? { status: 'EXCLUDED', reason, instead: { kind: 'LNCRNA', mention } }
        : UNKNOWN;
    }
    return mirnaStem(name) ? { status: 'EXCLUDED', reason, instead: { kind: 'MIRNA', mention } } : UNKNOWN;
  }
}
