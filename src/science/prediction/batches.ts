import type { Contribution, Model } from './method.js';

/** Wide enough for the dense products to run at full speed, and small enough to stay in the cache. */
export const PANEL = 64;

/** Each disease's scores in turn, computed a panel at a time, so that all of them are never held. */
export function* scoreDiseases(model: Model, diseases: readonly string[]): Generator<Float64Array> {
  for (let start = 0; start < diseases.length; start += PANEL) {
    const panel = diseases.slice(start, start + PANEL);
    yield* model.scorePanel?.(panel) ?? panel.map((disease) => model.scoreDisease(disease));
  }
}

/** The explanations of a page of candidates. */
export function explainPage(model: Model, rnas: readonly number[], disease: string): Contribution[][] {
  const pages: Contribution[][] = [];
  for (let start = 0; start < rnas.length; start += PANEL) {
    const panel = rnas.slice(start, start + PANEL);
    pages.push(...(model.explainPanel?.(panel, disease) ?? panel.map((rna) => model.explain(rna, disease))));
  }
  return pages;
}

/** A whole model, for a method that works a panel at a time. */
export function panelModel(panels: Required<Pick<Model, 'scorePanel' | 'explainPanel' | 'scoreRna'>>): Model {
  return {
    ...panels,
    scoreDisease: (disease) => panels.scorePanel([disease])[0],
    explain: (rna, disease) => panels.explainPanel([rna], disease)[0],
  };
}
