// Rewrites seed/neo4j-jars.json. Needs Maven, which users do not: node scripts/lock-neo4j.js 5.26.30
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const version = process.argv[2];
if (!/^\d+\.\d+\.\d+$/.test(version ?? '')) throw new Error('Give the Neo4j version, such as 5.26.30.');

const project = mkdtempSync(join(tmpdir(), 'nosograph-lock-'));
const named = (group, artifact, at) =>
  `<groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${at}</version>`;
writeFileSync(
  join(project, 'pom.xml'),
  `<project><modelVersion>4.0.0</modelVersion>${named('nosograph', 'lock', '1')}
  <dependencies><dependency>${named('org.neo4j', 'neo4j', version)}</dependency></dependencies></project>`,
);
const options = ['-DincludeScope=runtime', '-DoutputAbsoluteArtifactFilename', '-DoutputFile=jars.txt'];
execFileSync('mvn', ['-B', '-q', '--strict-checksums', 'dependency:list', ...options], {
  cwd: project,
  stdio: 'inherit',
});
const listing = readFileSync(join(project, 'jars.txt'), 'utf8');
rmSync(project, { recursive: true });

const LINE = /^ +([^:\s]+):([^:]+):jar:(?:([^:]+):)?([^:]+):(?:compile|runtime):(.+?\.jar)/gm;
const jars = [...listing.matchAll(LINE)].map(([, group, artifact, classifier, at, path]) => {
  const content = readFileSync(path);
  return JSON.stringify({
    coordinates: [group, artifact, at, classifier].filter(Boolean).join(':'),
    bytes: content.length,
    sha256: createHash('sha256').update(content).digest('hex'),
  });
});
writeFileSync(
  new URL('../seed/neo4j-jars.json', import.meta.url),
  `{"neo4j":"${version}","jars":[\n${jars.join(',\n')}\n]}\n`,
);
console.log(`Locked ${jars.length} jars.`);
