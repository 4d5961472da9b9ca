import eslint from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** What each folder of src may import, besides itself. */
const LAYERS = {
  web: [],
  cli: ['api', 'services', 'domain'],
  api: ['services', 'domain'],
  services: ['store', 'ingest', 'naming', 'science', 'domain'],
  store: ['domain'],
  ingest: ['domain'],
  naming: ['domain'],
  science: ['domain'],
  domain: [],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
    ...(layer === 'store' ? [] : [{ regex: '^neo4j-driver', message: 'Only store touches Neo4j.' }]),
  ];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'coverage', '**/.venv', '**/generated', '**/assembly'] },
  eslint.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: ['error', 'smart'] } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layerRules,
);
