/** Two values that lie `step` bytes apart. */
// @ts-expect-error AssemblyScript allows decorators on functions.
@inline
export function pair(at: usize, step: usize): v128 {
  return v128.load64_lane(at + step, v128.load64_zero(at), 1);
}
