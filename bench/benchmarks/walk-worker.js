// What a score run computes for one kind of RNA, with the values in one array as the peer has them.
import { topWalks } from '../../dist/science/prediction/top-walks.js';
import { RnaNetwork } from '../../dist/science/rna/rna-network.js';
import { surveyNetwork } from '../../dist/science/rna/survey-network.js';
import { openSpace } from '../../dist/services/pool/shared-space.js';

const TOP = 20;

export default function score({ space, links }) {
  const training = { ...links, space: openSpace(space), codingGenes: true };
  const { spread, nearest } = surveyNetwork(RnaNetwork.of(training), TOP);
  const lists = [...nearest, ...topWalks(training, TOP).map(({ top }) => top)];
  const values = new Float64Array(2 + TOP * lists.length);
  values.set([spread.mean, spread.deviation]);
  lists.forEach((list, at) => write(values, 2 + TOP * at, list));
  return values;
}

function write(values, start, list) {
  for (let place = 0; place < list.length; place++) values[start + place] = list[place].score;
}
