// What a score run computes for one kind of RNA, with the values in one array as the peer has them.
import { scoreDiseases } from '../../dist/science/prediction/batches.js';
import { rankScores } from '../../dist/science/prediction/rank-scores.js';
import { rwr } from '../../dist/science/prediction/rwr.js';
import { knownRnas } from '../../dist/science/prediction/training.js';
import { RnaNetwork } from '../../dist/science/rna/rna-network.js';
import { surveyNetwork } from '../../dist/science/rna/survey-network.js';
import { openSpace } from '../../dist/services/pool/shared-space.js';

const TOP = 20;

export default function score({ space, links }) {
  const training = { ...links, space: openSpace(space), codingGenes: true };
  const { spread, nearest } = surveyNetwork(RnaNetwork.of(training), TOP);
  const values = new Float64Array(2 + TOP * (links.rnas.length + links.diseases.length));
  values.set([spread.mean, spread.deviation]);
  nearest.forEach((list, rna) =>
    list.forEach(({ similarity }, at) => (values[2 + TOP * rna + at] = similarity)),
  );
  let disease = 0;
  for (const scores of scoreDiseases(rwr.fit(training), links.diseases)) {
    const top = rankScores(scores, { except: knownRnas(training, links.diseases[disease]), first: TOP });
    values.set(
      top.map(({ score }) => score),
      2 + TOP * (links.rnas.length + disease++),
    );
  }
  return values;
}
