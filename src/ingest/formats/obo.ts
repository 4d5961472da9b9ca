import type { OntologyTerm } from '../../domain/dictionary.js';
import { badFile, quoted } from '../bad-file.js';
import { curie } from '../curie.js';
import type { TextFormat } from '../format.js';
import { checkHierarchy } from '../obo/check-hierarchy.js';
import { quotedValue, type Stanza, stanzas, textValue, wordValue } from '../obo/stanzas.js';

const LISTS = ['exactSynonyms', 'otherSynonyms', 'xrefs', 'altIds', 'parents', 'replacedBy'] as const;

const isDisease = (id: string): boolean => /^DOID:\d+$/.test(id);

/** The Disease Ontology. Terms that a merged release takes from other ontologies are skipped. */
export const obo: TextFormat = {
  name: 'obo',
  source: {
    name: 'Disease Ontology',
    terms: 'CC0 1.0',
    homepage: 'https://disease-ontology.org/',
    redistributable: true,
  },
  opening: /^[ \t]*(format-version:|\[Term\][ \t]*$)/m,
  read(lines, tally) {
    const [header, ...rest] = stanzas(lines);
    const terms = new Map<string, OntologyTerm>();
    const termLines = new Map<string, number>();
    for (const stanza of rest.filter(({ type }) => type === 'Term')) {
      tally.rows++;
      const term = readTerm(stanza);
      if (terms.has(term.id))
        throw badFile(`${term.id} is defined twice, first on line ${termLines.get(term.id)}.`, stanza.line);
      if (!isDisease(term.id)) tally.skip(stanza.line, 'not a Disease Ontology term', [term.id, term.name]);
      else {
        terms.set(term.id, term);
        termLines.set(term.id, stanza.line);
      }
    }

    const ontology = textValue(header.tags.find(({ tag }) => tag === 'ontology')?.value ?? '');
    if (tally.skipped.length > terms.size && !/^doid/i.test(ontology))
      throw badFile(
        `this is another ontology (${quoted(ontology || (tally.skipped[0].detail ?? ''))}). Diseases come from the Disease Ontology's doid.obo.`,
      );
    checkHierarchy(terms, termLines);
    const release = releaseOf(header);
    return { dictionary: { type: 'ontology', release, terms: [...terms.values()] }, version: release };
  },
};

function readTerm({ tags, line }: Stanza): OntologyTerm {
  const term: OntologyTerm = {
    id: '',
    name: '',
    exactSynonyms: [],
    otherSynonyms: [],
    xrefs: [],
    altIds: [],
    parents: [],
    obsolete: false,
    replacedBy: [],
  };
  for (const entry of tags) {
    const { tag, value } = entry;
    if (tag === 'id' && term.id)
      throw badFile('a term has two ids. A [Term] line is missing above.', entry.line);
    if (tag === 'id') term.id = wordValue(value);
    else if (tag === 'name') term.name = textValue(value);
    else if (tag === 'def') term.definition = quotedValue(entry).text;
    else if (tag === 'xref' || tag === 'xref_analog') add(term.xrefs, curie(wordValue(value)));
    else if (tag === 'alt_id') add(term.altIds, wordValue(value));
    else if (tag === 'replaced_by') add(term.replacedBy, curie(wordValue(value)));
    else if (tag === 'is_obsolete') term.obsolete = wordValue(value) === 'true';
    else if (tag === 'is_a') {
      const parent = wordValue(value);
      if (!/.:./.test(parent)) throw badFile(`is_a names no term. The file may be truncated.`, entry.line);
      if (isDisease(parent)) add(term.parents, parent);
    } else if (tag.endsWith('synonym')) {
      const { text, rest } = quotedValue(entry);
      add(
        tag === 'exact_synonym' || rest.startsWith('EXACT') ? term.exactSynonyms : term.otherSynonyms,
        text,
      );
    }
  }
  if (!term.id || (!term.name && !term.obsolete && isDisease(term.id)))
    throw badFile(`a term has no ${term.id ? 'name' : 'id'}. The file may be truncated.`, line);
  for (const list of LISTS) term[list] = [...new Set(term[list])];
  return term;
}

function add(list: string[], item?: string): void {
  if (item) list.push(item);
}

function releaseOf({ tags }: Stanza): string {
  const value = (wanted: string): string => tags.find(({ tag }) => tag === wanted)?.value ?? '';
  const saved = /^(\d\d):(\d\d):(\d{4})/.exec(value('date'));
  return (
    /\d{4}-\d\d-\d\d/.exec(value('data-version'))?.[0] ?? (saved ? `${saved[3]}-${saved[2]}-${saved[1]}` : '')
  );
}
