import { useId, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { Select } from '../ui/controls.js';
import { counted } from '../ui/numbers.js';
import { readNames, readTable } from './read-names.js';

const LARGEST_FILE = 10 * 2 ** 20;

export interface Draft {
  text: string;
  column: number;
}

interface Props {
  label: string;
  spaced: boolean;
  draft: Draft;
  onChange(draft: Draft): void;
}

/** Names typed, pasted or dropped as a file. A file is read in the browser, and only its names are sent. */
export function NamesField({ label, spaced, draft: { text, column }, onChange }: Props): ReactNode {
  const id = useId();
  const [refusal, setRefusal] = useState('');
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    noClick: true,
    noKeyboard: true,
    multiple: false,
    maxSize: LARGEST_FILE,
    onDrop: async ([file]) => {
      const contents = await file?.text();
      const readable = contents !== undefined && !contents.includes('\0');
      setRefusal(
        readable
          ? ''
          : 'Drop one CSV, TSV or text file, in UTF-8 and of at most 10 MB. From a workbook, copy the column and paste it.',
      );
      if (readable) onChange({ text: contents, column: 0 });
    },
  });
  const header = useMemo(() => readTable(text, spaced)?.[0], [text, spaced]);
  const count = useMemo(() => readNames(text, spaced, column).length, [text, spaced, column]);

  return (
    <div {...getRootProps({ className: `names-field ${isDragActive ? 'dropping' : ''}` })}>
      <label className="field-name" htmlFor={id}>
        {label}
      </label>
      <textarea
        id={id}
        rows={6}
        spellCheck={false}
        placeholder="Paste names, symbols or ids, one a line, or drop a CSV, TSV or text file here"
        value={text}
        onChange={(event) => onChange({ text: event.target.value, column })}
      />
      <div className="controls">
        <input {...getInputProps({ 'aria-label': `File for ${label}`, hidden: true, style: {} })} />
        <button type="button" onClick={open}>
          Choose a file
        </button>
        {header && (
          <Select
            label="Column"
            value={String(column)}
            choices={header.map((cell, at) => ({
              value: String(at),
              label: `${at + 1}: ${cell.slice(0, 30)}`,
            }))}
            onChange={(value) => onChange({ text, column: Number(value) })}
          />
        )}
        <span className="small" role="status">
          {refusal || (count > 0 && counted(count, 'name'))}
        </span>
      </div>
    </div>
  );
}
