import type { ReactNode } from 'react';
import { Candidates } from '../prediction/candidates.js';
import { Picker } from '../search/picker.js';
import { useAddress } from '../ui/use-address.js';

export function Shortlist(shortlist: { kind: 'LNCRNA' | 'MIRNA' | 'GENE'; among: string[] }): ReactNode {
  const [parameters, change] = useAddress();
  const id = parameters.get('disease');
  return (
    <>
      <div className="panel">
        <Picker
          label="Disease"
          placeholder="The disease to rank them for"
          kinds={['DISEASE']}
          id={id}
          onChange={(disease) => change({ disease })}
        />
      </div>
      {id && <Candidates id={id} shortlist={shortlist} />}
    </>
  );
}
