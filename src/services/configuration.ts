import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { NosographError } from '../domain/nosograph-error.js';

const platform = envPaths('nosograph', { suffix: '' });

const text = z.string();
const path = text.transform((value) => resolve(value));
const list = text.transform((value) => value.split(/[\s,]+/).filter(Boolean));
const whole = (least: number, most = Number.MAX_SAFE_INTEGER): z.ZodCoercedNumber =>
  z.coerce.number().int().min(least).max(most);
const seconds = z.coerce.number().positive();
const memory = text.regex(/^[1-9]\d*[mg]$/i, 'expected a size such as 512m or 4g');
const neo4jUri = z.url({
  protocol: /^(bolt|neo4j)(\+s|\+ssc)?$/,
  hostname: /./,
  error: 'expected an address such as neo4j://localhost:7687',
});
const origin = text.regex(
  /^(\*|https?:\/\/[^/]+)$/,
  'expected origins such as https://lab.example, with no path',
);
const addressRange = z.union(
  [z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()],
  'expected addresses such as 127.0.0.1 or 10.0.0.0/8',
);
const webAddress = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });

/** Every setting; `variableOf` gives its environment variable. docs/configuration.md is made from this table. */
// prettier-ignore
export const SETTINGS = z.object({
  neo4jUri: neo4jUri.optional().describe('A Neo4j, 5.26 or later, to use instead of the local one.'),
  neo4jUsername: text.default('neo4j').describe('The user at `NEO4J_URI`.'),
  neo4jPassword: text.optional().describe("That user's password."),
  neo4jDatabase: text.optional().describe("The database at `NEO4J_URI`, if not the server's default."),
  home: path.default(platform.data).describe('Where the local Neo4j keeps the graph.'),
  cache: path.default(platform.cache).describe('Where downloads are kept. Safe to delete while nothing runs.'),
  java: text.optional().describe('The `java` program, version 17 or 21, for the local Neo4j. Searched for if unset.'),
  mavenMirror: webAddress.optional().describe("A Maven repository to fetch Neo4j's jars from, instead of Maven Central."),
  localHeap: memory.default('2g').describe('The most Java heap that the local Neo4j takes.'),
  localPageCache: memory.default('1g').describe('The most memory in which the local Neo4j caches its files.'),
  host: text.default('127.0.0.1').describe('The address on which the server listens.'),
  port: whole(0, 65_535).default(4000).describe('The port on which it listens; 0 takes any free one.'),
  allowedHosts: list.default([]).describe('Host names by which clients reach the server, besides loopback, separated by commas.'),
  writeToken: text.optional().describe('The bearer token that mutations need. Without one they are disabled.'),
  corsOrigins: list.pipe(z.array(origin)).default([]).describe('Origins whose pages may read from the server, separated by commas, or `*`.'),
  trustedProxies: list.pipe(z.array(addressRange)).default([]).describe('Addresses or CIDR ranges of your own proxies. Only their `X-Forwarded-For` is believed.'),
  logLevel: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('warn').describe('`silent`, `error`, `warn`, `info` (adds a line a request) or `debug`.'),
  requestsPerMinute: whole(1).default(30_000).describe('The most requests from one client in a minute.'),
  requestTimeoutSeconds: seconds.max(86_400).default(30).describe('The longest that a request may take.'),
  maxBodyBytes: whole(1).default(4_194_304).describe('The largest body of a request.'),
  maxTokens: whole(1).default(50_000).describe('The most tokens, and the most lines, in the text of an operation.'),
  maxDepth: whole(1).default(20).describe('The deepest nesting of fields, of fragments, and of values.'),
  maxFields: whole(1).default(3000).describe('The most fields in an operation, with its fragments written out.'),
  maxAliases: whole(0).default(200).describe('The most aliases, counted in the same way.'),
  maxListLength: whole(1).default(20_000).describe('The most items in a list that a request gives.'),
  maxTextLength: whole(1).default(10_000).describe('The most characters in a text that a request gives.'),
  maxCost: whole(1).default(1_000_000).describe('The highest [cost](operating.md#cost) of an operation, and the most values in its lists.'),
  maxHeavyRequests: whole(1).default(4).describe('The most heavy requests at once, and the most exports. One client gets half.'),
  maxQueueSeconds: z.coerce.number().nonnegative().max(86_400).default(10).describe('How long one more may wait for its place.'),
  silenceSeconds: seconds.default(10).describe('How long Neo4j may answer nothing at all before it counts as down.'),
  readTimeoutSeconds: seconds.default(30).describe('The longest that a read transaction may take.'),
  leaseSeconds: seconds.default(30).describe("How long a dead writer's lease holds up the next writer."),
  graceSeconds: z.coerce.number().nonnegative().default(600).describe('How long old versions and score runs stay readable for open cursors.'),
});

export type Configuration = z.infer<typeof SETTINGS>;

/** `neo4jUri` is NEO4J_URI, and `leaseSeconds` is NOSOGRAPH_LEASE_SECONDS. */
export function variableOf(key: string): string {
  const words = key.replace(/[A-Z]/g, '_$&').toUpperCase();
  return key.startsWith('neo4j') ? words : `NOSOGRAPH_${words}`;
}

/** An empty variable counts as unset, which is how compose files and shells pass "no value". */
export function loadConfiguration(env: NodeJS.ProcessEnv = process.env): Configuration {
  const given = Object.keys(SETTINGS.shape).map((key) => [key, env[variableOf(key)] || undefined]);
  const result = SETTINGS.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  // Values are not echoed: some are secrets.
  const problems = result.error.issues.map(
    ({ path, message }) => `${variableOf(String(path[0]))} (${message})`,
  );
  throw new NosographError('BAD_CONFIGURATION', `Correct or unset ${problems.join(', ')}.`);
}
