import type { FragmentOf } from 'gql.tada';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { label } from '../ui/label.js';
import { whole } from '../ui/numbers.js';
import type { CLAIM } from './queries.js';

export type Claim = FragmentOf<typeof CLAIM>;

/** A paper with more RNAs than this is worth pointing out as a screen. */
const MANY_RNAS = 50;
/** In characters. Some sources quote a whole abstract. */
const EXCERPT = 260;

/** What a reader should weigh a claim by. */
export function remarksOn(claim: Claim): string[] {
  return [
    claim.direction && (claim.direction === 'UP' ? 'up-regulated' : 'down-regulated'),
    claim.effect && label(claim.effect).toLowerCase(),
    claim.action,
    claim.method,
    claim.textMined && 'text-mined',
    claim.approximate && 'name matched approximately',
    claim.paperRnaCount! > MANY_RNAS && `one of ${whole(claim.paperRnaCount!)} RNAs in its paper`,
  ].filter((remark): remark is string => Boolean(remark));
}

export const yearOf = ({ year, yearEstimated }: Claim): string =>
  year ? `${yearEstimated ? 'c. ' : ''}${year}` : '';

function Sentence({ claim }: { claim: Claim }): ReactNode {
  const [open, setOpen] = useState(false);
  const { sentence } = claim;
  if (sentence && sentence.length > 1.25 * EXCERPT) {
    return (
      <>
        <q>{open ? sentence : `${sentence.slice(0, EXCERPT).replace(/\s\S*$/, '')} …`}</q>{' '}
        <button className="more" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? 'less' : 'read all'}
        </button>
      </>
    );
  }
  if (sentence) return <q>{sentence}</q>;
  return (
    <span className="muted">
      Listed as “{claim.subjectAsWritten}” with “{claim.objectAsWritten}”, without a sentence.
    </span>
  );
}

function PubmedLink({ pmid }: { pmid: number | null }): ReactNode {
  return (
    pmid && (
      <a
        className="pubmed"
        href={`https://pubmed.ncbi.nlm.nih.gov/${pmid}/`}
        target="_blank"
        rel="noreferrer"
      >
        PMID {pmid}
      </a>
    )
  );
}

export function Quotation({ claim }: { claim: Claim }): ReactNode {
  return (
    <div className="quotation">
      <Sentence claim={claim} />
      <p className="small">
        <PubmedLink pmid={claim.pmid} />{' '}
        {[yearOf(claim), claim.source, ...remarksOn(claim)].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}
