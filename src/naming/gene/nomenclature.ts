import type { Dictionary, GeneRecord } from '../../domain/dictionary.js';
import type { MatchRoute } from '../../domain/resolution.js';
import { lazy } from '../lazy.js';
import { MultiMap } from '../multi-map.js';
import { newestFirst } from '../newest-first.js';
import { symbolKey, symbolSlug } from './symbol-key.js';

/** One gene across all nomenclatures. Its first id is HGNC's where it has one. */
export interface Gene extends GeneRecord {
  inHgnc: boolean;
}

export interface SymbolMatch {
  via: MatchRoute;
  genes: readonly Gene[];
}

const TEXTS: [MatchRoute, (gene: Gene) => string[]][] = [
  ['NAME', (gene) => [gene.symbol]],
  ['PREVIOUS_SYMBOL', (gene) => gene.previousSymbols],
  ['SYNONYM', (gene) => gene.aliases],
];

const hgncId = (ids: string[]): string | undefined => ids.find((id) => id.startsWith('HGNC:'));

/** Adds what an older release knows. It keeps its say on the type only where the newer one has none. */
function absorb(gene: Gene, older: GeneRecord, fromHgnc: boolean): void {
  const renamed = older.symbol === gene.symbol ? [] : [older.symbol];
  gene.previousSymbols = gene.previousSymbols.concat(renamed, older.previousSymbols);
  gene.aliases = gene.aliases.concat(older.aliases);
  gene.name ??= older.name;
  gene.location ??= older.location;
  // NCBI Gene has one type, ncRNA, for what HGNC divides into long, micro and other RNAs.
  const rna = ({ category }: GeneRecord): boolean => category.endsWith('RNA');
  if (gene.category === 'UNTYPED' || (fromHgnc && !gene.inHgnc && rna(gene) && rna(older))) {
    gene.category = older.category;
    gene.biotype = older.biotype;
  }
  gene.inHgnc ||= fromHgnc;
}

/** The human genes of all loaded nomenclatures, joined by id. The newest release names and types each. */
export class Nomenclature {
  readonly genes: Gene[] = [];
  private readonly ids = new MultiMap<Gene>();

  private readonly tiers = [symbolSlug, symbolKey].flatMap((key) =>
    TEXTS.map(([via, texts]) => ({
      via: key === symbolKey ? 'FORM' : via,
      key,
      index: lazy(() => {
        const index = new MultiMap<Gene>();
        for (const gene of this.genes) for (const text of texts(gene)) index.add(key(text), gene);
        return index;
      }),
    })),
  );

  constructor(dictionaries: readonly Dictionary[]) {
    for (const { authority, genes } of newestFirst(
      dictionaries.filter((each) => each.type === 'nomenclature'),
    )) {
      for (const record of genes) {
        if (record.category !== 'WITHDRAWN') this.join(record, authority === 'HGNC');
      }
    }
  }

  /** Ensembl ids join nothing: one of them often spans a gene and its read-through. */
  private join(record: GeneRecord, inHgnc: boolean): void {
    const own = hgncId(record.ids);
    const entrez = record.ids.find((id) => id.startsWith('NCBIGene:'));
    let gene: Gene | undefined =
      this.ids.get(own ?? '')[0] ?? this.ids.get(entrez ?? '').find((other) => !own || !hgncId(other.ids));
    // An id that a newer release gave to another gene stays with that gene.
    const ids = record.ids.filter((id) =>
      id.startsWith('ENSEMBL:') ? !gene?.ids.includes(id) : this.ids.get(id).length === 0,
    );
    if (gene) absorb(gene, record, inHgnc);
    else {
      const { symbol, name, previousSymbols, aliases, category, biotype, location } = record;
      this.genes.push(
        (gene = { ids: [], symbol, name, previousSymbols, aliases, category, biotype, location, inHgnc }),
      );
    }
    for (const id of ids) {
      if (id === own) gene.ids.unshift(id);
      else gene.ids.push(id);
      this.ids.add(id, gene);
    }
  }

  withId(id: string): readonly Gene[] {
    return this.ids.get(id);
  }

  /** The genes of the strictest reading that gives any which `accept` takes. */
  withSymbol(symbol: string, accept: (gene: Gene, via: MatchRoute) => boolean): SymbolMatch | undefined {
    if (!symbol || this.genes.length === 0) return undefined;
    for (const { via, key, index } of this.tiers) {
      const genes = index()
        .get(key(symbol))
        .filter((gene) => accept(gene, via));
      if (genes.length > 0) return { via, genes };
    }
    return undefined;
  }
}
