import { label } from '../ui/label.js';
import { CHOICES } from './queries.js';
import { useAnswer } from './use-answer.js';

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
  description?: string | null;
}

/** The values of an enum as the server has them, so that a new method or measure shows up unaided. */
export function useChoices<Value extends string>(name: string): Choice<Value>[] {
  const values = useAnswer(CHOICES, { name }).data?.__type?.enumValues ?? [];
  return values.map(({ name, description }) => ({ value: name as Value, label: label(name), description }));
}
