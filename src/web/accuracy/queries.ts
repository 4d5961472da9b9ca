import { graphql } from '../client/graphql.js';

const FIGURES = graphql(`
  fragment Figures on Accuracy {
    positives
    prevalence
    auroc {
      value
      low
      high
    }
    averagePrecision {
      value
      low
      high
    }
    recallAt20 {
      value
      low
      high
    }
    degreeMatchedAuroc {
      value
      low
      high
    }
  }
`);

export const MEASURED = graphql(
  `
    fragment Measured on Evaluation {
      kind
      method
      protocol
      folds
      splitYear
      testFile
      linksFile
      codingGenes
      stale
      notes
      accuracy {
        ...Figures
      }
      baseline {
        ...Figures
      }
    }
  `,
  [FIGURES],
);

export const EVALUATIONS = graphql(
  `
    query Evaluations {
      evaluations(first: 100) {
        nodes {
          ...Measured
          accuracy {
            curve {
              recall
              falsePositiveRate
              precision
            }
          }
          baseline {
            curve {
              recall
              falsePositiveRate
              precision
            }
          }
        }
      }
    }
  `,
  [MEASURED],
);
