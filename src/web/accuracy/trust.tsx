import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Kind, Method } from '../client/graphql.js';
import { useChoices } from '../client/use-choices.js';
import { viewAddress } from '../entity/addresses.js';
import { Facts } from '../ui/facts.js';
import { Command } from '../ui/command.js';
import { label } from '../ui/label.js';
import { counted, decimal, percent } from '../ui/numbers.js';
import { Prose } from '../ui/states.js';
import { describeProtocol } from './describe-protocol.js';
import type { Measured } from './describe-protocol.js';

interface Props {
  kind: Kind;
  method: Method;
  evaluation: Measured | null;
  /** Only a test on whole hidden diseases speaks for a disease that has no known RNA. */
  unlinked?: boolean;
}

/** A method, and how well it has been measured to do. It stands beside every ranking. */
export function Trust({ kind, method, evaluation, unlinked }: Props): ReactNode {
  const description = useChoices('Method').find(({ value }) => value === method)?.description;
  const command = `nosograph evaluate --kind ${kind.toLowerCase()} --method ${method.toLowerCase()}${unlinked ? ' --protocol diseases' : ''} --save`;
  return (
    <section className="panel trust" aria-label="Measured accuracy">
      <h2>How far to trust it</h2>
      {evaluation && <Figures evaluation={evaluation} />}
      {kind === 'GENE' ? (
        <p>
          <b>Not measured.</b> Only rankings of RNAs are evaluated, so take this one as a rough guide.
        </p>
      ) : (
        (!evaluation || evaluation.stale) && (
          <p>
            <b>{evaluation ? 'The data has changed since.' : 'Not measured on this data yet.'}</b> To measure
            it, run <Command text={command} />
          </p>
        )
      )}
      <h3>{label(method)}</h3>
      <p className="small">{description}</p>
    </section>
  );
}

function Figures({ evaluation }: { evaluation: Measured }): ReactNode {
  const { kind, method, accuracy, baseline } = evaluation;
  const fact = (
    name: string,
    metric: 'auroc' | 'averagePrecision' | 'recallAt20',
    show: (value: number) => string = decimal,
  ): [string, string, string?] => {
    const [ours, theirs] = [accuracy[metric], baseline[metric]];
    if (!ours || !theirs) return [name, '–'];
    const interval = ours.low == null ? '' : `95% CI ${show(ours.low)}–${show(ours.high!)}; `;
    return [name, show(ours.value), `${interval}popularity ${show(theirs.value)}`];
  };
  const protocol = describeProtocol(evaluation);
  return (
    <>
      <Facts
        facts={[
          fact('Hidden links found in the top 20', 'recallAt20', percent),
          fact('AUROC', 'auroc'),
          fact('Average precision', 'averagePrecision'),
        ]}
      />
      <p className="small">
        Measured on {counted(accuracy.positives, 'hidden link')}, by {protocol}.{' '}
        <Prose text={evaluation.notes.join(' ')} />{' '}
        <Link href={viewAddress('/accuracy', { kind, method, protocol })}>See the curves</Link>
      </p>
    </>
  );
}
