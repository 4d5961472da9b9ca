import { createRequire } from 'node:module';
import type library from 'mvn-artifact-url';

// Node and test runners disagree on what importing this CommonJS package's `default` gives; require is plain.
const mavenUrl = (createRequire(import.meta.url)('mvn-artifact-url') as typeof library).default;

/** The address of a jar in `mirror`, or else in Maven Central. */
export function artifactUrl(coordinates: string, mirror?: string): Promise<string> {
  const [groupId, artifactId, version, classifier] = coordinates.split(':');
  return mavenUrl({ groupId, artifactId, version, classifier }, mirror?.replace(/\/?$/, '/'));
}
