import { Line } from '../../services/turns.js';
import { HEAVY_COST } from './field-weight.js';
import { overLimit } from './limits.js';
import type { Limits } from './limits.js';

/** A request that has computed for this long is heavy, whatever its cost said. */
const HEAVY_MILLISECONDS = 250;

/** What one request may use of the server: time, values in its response, and a place for heavy work. */
export class Budget {
  private readonly stopper = new AbortController();
  private readonly line = new Line(() => this.line.spent > HEAVY_MILLISECONDS && this.becomeHeavy());
  private values = 0;
  private isHeavy = false;
  private onStop?: (reason: unknown) => void;

  constructor(
    private readonly limits: Limits,
    /** Resolves once the request may do heavy work. */
    private readonly takePlace: () => Promise<void> = async () => undefined,
  ) {}

  /** Aborts when the request is stopped. */
  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** Runs the request's work, and rejects as soon as it is stopped. The steps that it has left never run. */
  async spend<T>(cost: number, work: () => T | Promise<T>): Promise<T> {
    const { limits } = this;
    if (cost > limits.maxCost) {
      const cause = `The operation costs ${cost}. Nested pages multiply: ask for fewer rows with \`first\`, and page on.`;
      throw overLimit(limits, 'maxCost', cause);
    }
    this.signal.throwIfAborted();
    const timeOut = (): void =>
      this.stop(
        overLimit(limits, 'requestTimeoutSeconds', 'The request took too long. Ask for less.', 'TIMEOUT'),
      );
    const timer = setTimeout(timeOut, limits.requestTimeoutSeconds * 1000);
    if (cost >= HEAVY_COST) this.becomeHeavy();
    try {
      return await new Promise<T>((resolve, reject) => {
        this.onStop = reject;
        this.turn().then(work).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      this.line.hold();
    }
  }

  turn(): Promise<void> {
    return new Promise((resolve) => this.line.add(resolve));
  }

  /** False once the response has grown too large. */
  charge(values: number): boolean {
    if ((this.values += values) <= this.limits.maxCost) return true;
    if (!this.signal.aborted)
      this.stop(
        overLimit(this.limits, 'maxCost', 'The response has too many values. Ask for fewer rows or fields.'),
      );
    return false;
  }

  stop(reason: unknown): void {
    this.line.hold();
    this.onStop?.(reason);
    this.stopper.abort(reason);
  }

  private becomeHeavy(): void {
    if (this.isHeavy) return;
    this.isHeavy = true;
    this.line.hold();
    this.takePlace().then(
      () => this.signal.aborted || this.line.resume(),
      (refusal: unknown) => this.stop(refusal),
    );
  }
}
