import neo4j from 'neo4j-driver';
import { expect, inject, test } from 'vitest';
import { silent } from '../../src/domain/progress.js';
import { loadConfiguration } from '../../src/services/configuration.js';
import { connect } from '../../src/services/connect.js';
import { databaseStatus } from '../../src/services/local-database.js';

test('NEO4J_URI is used as given, and no local server is started', async () => {
  const given = inject('neo4j');
  const configuration = loadConfiguration({
    ...process.env,
    NEO4J_URI: given.uri,
    NEO4J_PASSWORD: given.password,
  });
  const { uri, username, password, release } = await connect(configuration, silent);
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password));
  expect((await driver.getServerInfo()).agent).toMatch(/^Neo4j\/5\.26/);
  expect((await databaseStatus(configuration)).running).toBe(false);
  await driver.close();
  await release();
});
