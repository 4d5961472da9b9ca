/** Told which step is under way and, where it can be counted, how far it has come. */
export type Progress = (step: string, done?: number, total?: number) => void;

export const silent: Progress = () => undefined;

export interface ProgressReport {
  step: string;
  done?: number;
  total?: number;
}
