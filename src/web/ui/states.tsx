import type { ReactNode } from 'react';
import { ApiError } from '../client/ask.js';
import type { Answer } from '../client/use-answer.js';
import { EntityLinks } from '../entity/entity-link.js';

/** Failures that asking again cannot mend. */
const FINAL = ['NOT_FOUND', 'AMBIGUOUS_NAME', 'BAD_USER_INPUT', 'LIMIT_EXCEEDED'];

export function Answered<Data>({
  answer,
  children,
}: {
  answer: Answer<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  if (answer.error) return <Failure error={answer.error} retry={answer.retry} />;
  return answer.data ? children(answer.data) : <Loading />;
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-busy>
      <p>Loading…</p>
      <p className="if-slow">
        The first question after a start or an import takes longest. It is safe to wait.
      </p>
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Failure({ error, retry }: { error: Error; retry(): void }): ReactNode {
  const { code = '', suggestions = [] } = error instanceof ApiError ? error : {};
  return (
    <div className="failure" role="alert">
      <p>
        <Prose text={error.message} />
      </p>
      {suggestions.length > 0 && (
        <p>
          Go to <EntityLinks entities={suggestions} />.
        </p>
      )}
      {!FINAL.includes(code) && <button onClick={retry}>Try again</button>}
    </div>
  );
}

/** The server's words, in which backticks mark a command. */
export function Prose({ text }: { text: string }): ReactNode {
  return text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}
