/** A float64 matrix in the memory of a `Workspace`, or a part of one. The steps are in bytes. */
export interface Held {
  address: number;
  rows: number;
  columns: number;
  rowStep: number;
  step: number;
}

export function heldRows({ address, columns, rowStep, step }: Held, from: number, to: number): Held {
  return { address: address + from * rowStep, rows: to - from, columns, rowStep, step };
}

export function heldColumns({ address, rows, rowStep, step }: Held, from: number, to: number): Held {
  return { address: address + from * step, rows, columns: to - from, rowStep, step };
}

/** The transpose, without a copy. Only `Workspace.addProduct` takes it, as a factor. */
export function flipped({ address, rows, columns, rowStep, step }: Held): Held {
  return { address, rows: columns, columns: rows, rowStep: step, step: rowStep };
}
