// A process that uses the local Neo4j until it is told to stop, as every command does.
import { loadConfiguration } from '../../dist/services/configuration.js';
import { connect } from '../../dist/services/connect.js';

const { release, ...connection } = await connect(loadConfiguration(), () => undefined);
const alive = setInterval(() => undefined, 1000);
process.on('SIGTERM', () => release().then(() => clearInterval(alive)));
console.log(JSON.stringify(connection));
