import { plainText } from '../plain-text.js';

/** What SNOMED CT and HMDD append to a name without changing its meaning. */
const TAG = / \((disorder|finding|morphologic abnormality)\)| \[unspecific\]/g;

const ABBREVIATION = / ?\((?![IVX]+\))[a-z]{0,2}[A-Z][A-Z\d-]+s?\)$/;
/** Histologies that only a carcinoma has, among cancers. */
const EPITHELIAL =
  /^(squamous|papillary|follicular|medullary|anaplastic|urothelial|transitional|hepatocellular)$/;

const FILLERS = new Set(['of', 'the', 'nos']);
const NUMERALS = new Map(['i', 'ii', 'iii', 'iv'].map((numeral, at) => [numeral, String(at + 1)]));

/** Words that name one site or one thing; the first of each group stands for the rest. */
const EQUIVALENTS = new Map(
  [
    'cancer malignancy',
    'neoplasm tumor',
    'childhood pediatric',
    'disease disorder',
    'bile biliary',
    'breast mammary',
    'cervix cervical',
    'colon colonic',
    'duodenum duodenal',
    'endometrium endometrial',
    'esophagus esophageal',
    'heart cardiac',
    'hypopharynx hypopharyngeal',
    'intestine intestinal',
    'kidney renal',
    'larynx laryngeal',
    'liver hepatic',
    'lung pulmonary',
    'nasopharynx nasopharyngeal',
    'oropharynx oropharyngeal',
    'ovary ovarian',
    'pancreas pancreatic',
    'penis penile',
    'peritoneum peritoneal',
    'pharynx pharyngeal',
    'pleura pleural',
    'prostate prostatic',
    'rectum rectal',
    'retina retinal',
    'skin cutaneous',
    'stomach gastric',
    'testis testicular',
    'thymus thymic',
    'ureter ureteral',
    'urethra urethral',
    'uterus uterine',
    'vagina vaginal',
    'vulva vulvar',
  ].flatMap((group) => group.split(' ').map((word, _, [first]) => [word, first] as const)),
);

/** Words that the ontology adds and authors leave out: "thyroid gland carcinoma", "ataxia type 2". */
const OPTIONAL = new Set(['gland', 'type']);

export function diseaseSlug(name: string): string {
  const text = plainText(name).toLowerCase();
  const words = text
    .replace(TAG, '')
    .replace(/'s\b/g, '')
    .match(/[\p{L}\p{N}+]+/gu);
  return words?.join('-') ?? text.replaceAll(' ', '-');
}

/** Singular, with American spelling and Arabic numerals. The result need not be a word. */
function stem(word: string): string {
  if (word.length < 5) return NUMERALS.get(word) ?? word;
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<![sui]|pancrea)s$/, '')
    .replace(/ae(?=[mdcn])|^oe|oe(?=a$)/g, 'e')
    .replace('tumour', 'tumor');
}

function stems(name: string): string[] {
  return diseaseSlug(name)
    .split('-')
    .filter((word) => !FILLERS.has(word))
    .map(stem);
}

/** Words in any order, but numbers in theirs: "46,XY sex reversal 3" has them for different things. */
function inAnyOrder(words: string[]): string {
  const numbered = (word: string): boolean => /\d/.test(word);
  return [...words.filter((word) => !numbered(word)).sort(), ...words.filter(numbered)].join(' ');
}

/** Equal for names that differ in case, punctuation, word order, possessives, plurals or British spelling. */
export function diseaseKey(name: string): string {
  return inAnyOrder(stems(name)) || diseaseSlug(name);
}

/** "Papillary thyroid cancer" names a carcinoma, and "lung neoplasms" a cancer. A "giant cell tumor" need not be one. */
function inOntologyWords(words: string[]): string[] {
  const has = (word: string): boolean => words.includes(word);
  const renamed = (from: string, to: string): string[] => words.map((word) => (word === from ? to : word));
  if (has('cancer') && words.some((word) => EPITHELIAL.test(word))) return renamed('cancer', 'carcinoma');
  if (has('malignant') && has('neoplasm'))
    return renamed('neoplasm', 'cancer').filter((word) => word !== 'malignant');
  if (has('infection')) return [...renamed('infection', 'infectious'), 'disease'];
  return has('cell') || words.some((word) => EPITHELIAL.test(word)) ? words : renamed('neoplasm', 'cancer');
}

/** Also equal across organ adjectives, "neoplasms" for "cancer", and a trailing abbreviation in brackets. */
export function diseaseFormKey(name: string): string {
  const words = stems(plainText(name).replace(ABBREVIATION, ''))
    .filter((word) => !OPTIONAL.has(word))
    .map((word) => EQUIVALENTS.get(word) ?? word);
  return inAnyOrder(inOntologyWords(words));
}
