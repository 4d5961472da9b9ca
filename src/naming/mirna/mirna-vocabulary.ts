import type { Mention } from '../../domain/claim.js';
import { compareText } from '../../domain/compare-text.js';
import type { Dictionary } from '../../domain/dictionary.js';
import type { Entity } from '../../domain/entity.js';
import { sortedSet } from '../extend-entity.js';
import type { Nomenclature } from '../gene/nomenclature.js';
import { lazyByKey } from '../lazy.js';
import { localId } from '../local-id.js';
import { MultiMap } from '../multi-map.js';
import { type Excluded, type Finding, oneOf, UNKNOWN, type Vocabulary } from '../vocabulary.js';
import { isForeignMirna, mirnaStem } from './mirna-stem.js';

const NOT_HUMAN: Excluded = { status: 'EXCLUDED', reason: 'not a human miRNA' };

const LOCUS = /^hsa-mir-\d+[a-z]*-\d+$/;

/** Each accession's names, oldest first. The longest history is that of the newest release. */
function histories(dictionaries: readonly Dictionary[]): Map<string, string[]> {
  const all = new Map<string, string[]>();
  for (const dictionary of dictionaries) {
    if (dictionary.type !== 'mirnaAliases') continue;
    for (const { accession, names } of dictionary.entries) {
      const held = all.get(accession);
      if (!held || (names.length - held.length || compareText(names.join(), held.join())) > 0)
        all.set(accession, names);
    }
  }
  return all;
}

/** A miRNA is its stem, which its name gives. miRBase adds accessions, renamings and families. */
export class MirnaVocabulary implements Vocabulary {
  readonly loaded: boolean;
  private readonly stemOfId = new Map<string, string>();
  private readonly accessions = new MultiMap<string>();
  private readonly names = new MultiMap<string>();
  private readonly renamed = new MultiMap<string>();
  /** hsa-mir-200 to hsa-mir-200a, b and c. */
  private readonly lettered = new MultiMap<string>();
  private readonly families = new MultiMap<string>();

  private readonly entity = lazyByKey((stem: string): Entity => {
    const families = this.families.get(stem);
    return {
      id: localId('MIRNA', stem),
      kind: 'MIRNA',
      name: stem,
      identified: this.accessions.get(stem).length > 0,
      synonyms: sortedSet(this.names.get(stem), stem),
      xrefs: sortedSet(this.accessions.get(stem)),
      formerIds: [],
      ...(this.isFamily(stem) && { description: `Any of ${sortedSet(this.lettered.get(stem)).join(', ')}` }),
      ...(families.length === 1 && { family: families[0] }),
    };
  });

  constructor(
    dictionaries: readonly Dictionary[],
    private readonly nomenclature: () => Nomenclature,
  ) {
    for (const [accession, names] of histories(dictionaries)) {
      const current = names.at(-1) ?? '';
      const stem = current.startsWith('hsa-') ? mirnaStem(current) : undefined;
      if (!stem) continue;
      this.stemOfId.set(`MIRBASE:${accession}`, stem);
      this.accessions.add(stem, `MIRBASE:${accession}`);
      if (/[a-z]$/.test(stem)) this.lettered.add(stem.replace(/[a-z]+$/, ''), stem);
      for (const name of names) {
        const old = mirnaStem(name);
        if (old === stem) this.names.add(stem, name);
        else if (old) this.renamed.add(old, stem);
        if (old !== stem && LOCUS.test(name)) this.renamed.add(name, stem);
      }
    }
    this.loaded = this.stemOfId.size > 0;
    for (const dictionary of dictionaries) {
      if (dictionary.type !== 'mirnaFamilies') continue;
      for (const { name, members } of dictionary.families) {
        for (const member of members)
          if (member.startsWith('hsa-')) this.families.add(mirnaStem(member) ?? member, name);
      }
    }
  }

  standing(): Entity[] {
    return [];
  }

  /** miRBase once called mir-29a "mir-29", but an author who writes that means the family. */
  private isFamily(stem: string): boolean {
    return this.accessions.get(stem).length === 0 && this.lettered.get(stem).length > 1;
  }

  identify({ name, ids }: Mention): Finding {
    if (isForeignMirna(name)) return NOT_HUMAN;
    const byName = this.byName(name);
    const stems = sortedSet(ids.flatMap((id) => this.byId(id)));
    if (stems.length === 0 || (byName.status === 'KNOWN' && stems.includes(byName.entity.name)))
      return byName;
    const byId = oneOf(stems.map(this.entity), 'XREF');
    if (byId.status !== 'KNOWN') return byName.status === 'KNOWN' ? byName : byId;
    if (byName.status !== 'KNOWN' || this.isFamily(byName.entity.name)) return { ...byId, filed: true };
    return { ...(byName.entity.identified ? byName : byId), conflict: true };
  }

  private byId(id: string): string[] {
    if (!/^(HGNC|NCBIGene|ENSEMBL):/.test(id)) return [this.stemOfId.get(id) ?? ''];
    return this.nomenclature()
      .withId(id)
      .map((gene) => (gene.category === 'MIRNA' && mirnaStem(gene.symbol)) || '');
  }

  private byName(name: string): Finding {
    const stem = mirnaStem(name);
    if (!stem?.startsWith('hsa-')) return UNKNOWN;
    const retired = !this.accessions.get(stem).some((id) => /MI\d/.test(id));
    // A name with a locus means one hairpin, so it follows miRBase even where its stem names a family.
    const locus = /\d-(\d+)$/.exec(name)?.[1];
    const old = this.isFamily(stem) ? locus && `${stem}-${locus}` : stem;
    const successors = retired && old ? this.renamed.get(old) : [];
    if (successors.length === 1) return oneOf(successors.map(this.entity), 'PREVIOUS_SYMBOL');
    return oneOf([this.entity(stem)], name.toLowerCase() === stem ? 'NAME' : 'FORM');
  }
}
