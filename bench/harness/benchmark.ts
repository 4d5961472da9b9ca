export interface Settings {
  /** A folder laid out like ../shared/data, with paper/ and raw/. */
  data: string;
  /** Timed runs of each side. */
  runs: number;
  /** Whether a benchmark with a slow double-precision reference checks all answers by it, and not a sample. */
  exact: boolean;
}

export interface Measurement {
  name: string;
  ours: number;
  peer: number;
  /** Less is better, except in requests/s. */
  unit: 's' | 'ms' | 'requests/s';
  /** What was compared to show that the answers agree, and how closely they do. */
  agreement: string;
}

/** Runs us and a peer on the same input. It throws if their answers disagree, and stops all that it starts. */
export type Benchmark = (settings: Settings) => Promise<Measurement[]>;
