import type { Kind } from '../client/graphql.js';
import type { Choice } from '../client/use-choices.js';

interface Look {
  one: string;
  many: string;
  /** For the start of a line: lncRNA and miRNA keep their small letters. */
  title: string;
  /** From Okabe and Ito's palette for colour-blind readers. Amber is kept for predictions. */
  colour: string;
  /** An SVG path around the origin, so that no kind is told by its colour alone. */
  shape: string;
}

const DISEASE: Look = {
  one: 'disease',
  many: 'diseases',
  title: 'Disease',
  colour: '#2b3440',
  shape: 'M-4.5-4.5h9v9h-9z',
};

export const KINDS: Record<Kind, Look> = {
  DISEASE,
  TERM: DISEASE,
  LNCRNA: {
    one: 'lncRNA',
    many: 'lncRNAs',
    title: 'lncRNA',
    colour: '#0072b2',
    shape: 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  },
  MIRNA: { one: 'miRNA', many: 'miRNAs', title: 'miRNA', colour: '#009e73', shape: 'M0-5.5 5.8 4.5H-5.8z' },
  GENE: { one: 'gene', many: 'genes', title: 'Gene', colour: '#56b4e9', shape: 'M0-6 6 0 0 6-6 0z' },
  DRUG: {
    one: 'drug',
    many: 'drugs',
    title: 'Drug',
    colour: '#cc79a7',
    shape: 'M-2-5.5h4V-2h3.5v4H2v3.5h-4V2h-3.5v-4H-2z',
  },
};

export const kindChoices = <Some extends Kind>(kinds: readonly Some[]): Choice<Some>[] =>
  kinds.map((value) => ({ value, label: `${KINDS[value].title}s` }));
