import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import getPort from 'get-port';
import { unwritableFolder } from '../unwritable-folder.js';
import { keeperAddress, type KeeperAddress, type KeeperOutcome, type Launch } from './keeper-protocol.js';
import { Keeper } from './keeper.js';
import { homeFiles } from './local-settings.js';
import { readIfPresent } from './read-if-present.js';

const HOME_CHECK_MILLISECONDS = 5000;

process.title = 'nosograph-keeper';
const spawnerGone = once(process, 'disconnect');
const [launch] = (await once(process, 'message')) as [Launch];
const { home } = launch.settings;
const files = homeFiles(home);
const tellSpawner = (outcome: KeeperOutcome): unknown => process.send?.(outcome, () => undefined);

// The last port again where it is free, so that users who outlived the last keeper find Neo4j where it was.
const boltPort = await getPort({ host: '127.0.0.1', port: Number(readIfPresent(files.port)) || undefined });
const token = randomUUID();
const keeper = new Keeper(launch, boltPort, token, spawnerGone);
const server = createServer({ allowHalfOpen: true }, (socket) => keeper.admit(socket));
await once(server.listen(0, '127.0.0.1'), 'listening');

try {
  const address: KeeperAddress = { pid: process.pid, port: (server.address() as AddressInfo).port, token };
  writeFileSync(files.port, String(boltPort));
  writeFileSync(files.keeper, JSON.stringify(address), { mode: 0o600 });
} catch (error) {
  tellSpawner({ failure: unwritableFolder(files.root, error as Error, 'NOSOGRAPH_HOME').message });
  await spawnerGone;
  process.exit(1);
}
tellSpawner({});

// Once its home is deleted, nobody could find this keeper to stop it.
const isListed = (): boolean => keeperAddress(home).token === token;
setInterval(() => isListed() || keeper.dismiss(), HOME_CHECK_MILLISECONDS);
for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => keeper.dismiss());

await keeper.run();
if (isListed()) rmSync(files.keeper);
process.exit(0);
