import ora from 'ora';
import type { Progress } from '../domain/progress.js';

const spinner = ora({ discardStdin: false });
let lastStep: string | undefined;
let lastPrinted = 0;

/** On a terminal, a spinner. In a log, a line for each step and one every five seconds. */
export const progress: Progress = (step, done, total) => {
  const text = total ? `${step}: ${Math.floor((100 * (done ?? 0)) / total)}%` : step;
  if (step === lastStep && spinner.isSpinning) {
    spinner.text = text;
  } else if (step !== lastStep || Date.now() - lastPrinted > 5000) {
    spinner.start(text);
    lastPrinted = Date.now();
  }
  lastStep = step;
};

export function endProgress(): void {
  spinner.stop();
  lastStep = undefined;
}

/** A message for the person at the terminal, kept apart from results. */
export function tell(message: string): void {
  endProgress();
  console.error(message);
}

export function print(result: string): void {
  endProgress();
  console.log(result);
}
