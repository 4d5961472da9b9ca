import { readFileSync } from 'node:fs';
import { RELATIONSHIP_TYPES } from '../domain/link-type.js';
import { packageFile } from '../domain/package-file.js';

export const ENTITY_LABELS = {
  DISEASE: 'Disease',
  TERM: 'Disease:Term',
  GENE: 'Gene',
  LNCRNA: 'LncRna',
  MIRNA: 'MiRna',
  DRUG: 'Drug',
  PROCESS: 'Process',
} as const;

export const SCORE_TYPES = ['SIMILAR_DISEASE', 'SIMILAR_RNA', 'WALK_SCORE'] as const;
export type ScoreType = (typeof SCORE_TYPES)[number];

/** Labels and types cannot be parameters. These are the only texts that are ever substituted into Cypher. */
const SUBSTITUTES = new Set<string>([...Object.values(ENTITY_LABELS), ...RELATIONSHIP_TYPES, ...SCORE_TYPES]);

/** What stands for `__LINK__` and the like in a statement. A list of types means any of them. */
export type Substitutions = Record<string, string | readonly string[]>;

const texts = new Map<string, string>();

/** The text of `cypher/<name>.cypher`. */
export function statement(name: string, substitutions: Substitutions = {}): string {
  if (!texts.has(name)) texts.set(name, readFileSync(packageFile(`cypher/${name}.cypher`), 'utf8'));
  return texts.get(name)!.replace(/__([A-Z]+)__/g, (_, placeholder: string) => {
    const values = [substitutions[placeholder]].flat();
    if (!values.every((value) => SUBSTITUTES.has(value))) {
      throw new Error(`${name} may not take ${values.join()} for ${placeholder}.`);
    }
    return values.join('|');
  });
}
