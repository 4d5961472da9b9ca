/** How long steps run before the event loop attends to sockets and timers. */
const SLICE_MILLISECONDS = 8;
/** How long a batch waits for the steps that may add to it: briefly, unless only its own request has run since. */
const BATCH_WAIT_MILLISECONDS = { shared: 200, alone: 5000 };

const waiting = new Set<Line>();
const batches: { dispatch: () => void; since: number; owner?: Line }[] = [];
const settled = Promise.resolve();
let stepping: Line | undefined;
let isRunning = false;
let lastWasBatch = false;
let sliceStart = 0;

/**
 * One request's share of the main thread. GraphQL starts the fields of all rows at once, and promises never
 * yield to the event loop. So steps run one at a time, each with all the promises that it settles, and the
 * line that has had the least time goes next.
 */
export class Line {
  /** Milliseconds. */
  spent = 0;
  private steps: (() => void)[] = [];
  private next = 0;
  private isHeld = false;
  private loads = 0;

  constructor(private readonly afterStep: () => void) {}

  add(step: () => void): void {
    this.steps.push(step);
    if (!this.isHeld) this.resume();
  }

  hold(): void {
    this.isHeld = true;
    waiting.delete(this);
  }

  resume(): void {
    this.isHeld = false;
    if (this.loads > 0 || this.next === this.steps.length) return;
    waiting.add(this);
    wake();
  }

  waitFor(load: Promise<unknown>): void {
    this.loads++;
    waiting.delete(this);
    const done = (): void => {
      this.loads--;
      if (!this.isHeld) this.resume();
    };
    load.then(done, done);
  }

  runStep(now: number): void {
    const step = this.steps[this.next++];
    if (this.next === this.steps.length) {
      [this.steps, this.next] = [[], 0];
      waiting.delete(this);
    }
    step();
    afterPromises(() => {
      stepping = undefined;
      this.spent += performance.now() - now;
      this.afterStep();
      run();
    });
  }
}

/** The request whose step waits for a load starts no other meanwhile: they would all compute when it ends. */
export function holdStepsFor(load: Promise<unknown>): void {
  stepping?.waitFor(load);
}

/** For a DataLoader, whose own schedule would end a batch after every step. */
export function afterSteps(dispatch: () => void): void {
  batches.push({ dispatch, since: performance.now(), owner: stepping });
  wake();
}

function wake(): void {
  if (isRunning) return;
  isRunning = true;
  afterPromises(startSlice);
}

function startSlice(): void {
  sliceStart = performance.now();
  run();
}

function run(): void {
  const now = performance.now();
  const line = leastServed();
  isRunning = line !== undefined || batches.length > 0;
  if (!isRunning) return;
  if (now - sliceStart > SLICE_MILLISECONDS) return void setImmediate(startSlice);
  const [batch] = batches;
  if (batch && batch.owner !== line) batch.owner = undefined;
  const isDue = batch && now > batch.since + BATCH_WAIT_MILLISECONDS[batch.owner ? 'alone' : 'shared'];
  // Batches that are due alternate with steps, so that neither starves the other.
  lastWasBatch = !line || (isDue && !lastWasBatch);
  if (lastWasBatch) {
    batches.shift()!.dispatch();
    afterPromises(run);
  } else (stepping = line!).runStep(now);
}

/** Lines that have had less than a slice keep their order, so that short requests finish one by one. */
function leastServed(): Line | undefined {
  let least: Line | undefined;
  for (const line of waiting) {
    if (line.spent < SLICE_MILLISECONDS) return line;
    if (!least || line.spent < least.spent) least = line;
  }
  return least;
}

/** A tick that is queued from a promise runs once no promise is left to settle. */
function afterPromises(callback: () => void): void {
  void settled.then(() => process.nextTick(callback));
}
