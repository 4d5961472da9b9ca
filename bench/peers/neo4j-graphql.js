// The peer of the API benchmark: @neo4j/graphql on Apollo Server, mounted as ours is, on our graph.
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginCacheControlDisabled } from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { Neo4jGraphQL } from '@neo4j/graphql';
import fastify from 'fastify';
import neo4j from 'neo4j-driver';

const entity = (label) =>
  `type ${label} @node(labels: ["NosographEntity", "${label}"]) @mutation(operations: [])`;

const typeDefs = `
  ${entity('Disease')} {
    id: ID!
    name: String!
    parents: [Disease!]! @relationship(type: "IS_A", direction: OUT)
    genes: [Gene!]! @relationship(type: "GENE_DISEASE", direction: IN)
    lncRnas: [LncRna!]! @relationship(type: "LNCRNA_DISEASE", direction: IN)
    miRnas: [MiRna!]! @relationship(type: "MIRNA_DISEASE", direction: IN)
    drugs: [Drug!]! @relationship(type: "DRUG_DISEASE", direction: IN)
    predictions: [LncRna!]! @relationship(type: "WALK_SCORE", direction: OUT, properties: "Walk")
  }
  type Walk @relationshipProperties { position: Int! rank: Int! ties: Int! score: Float! }
  ${entity('Gene')} { id: ID! name: String! }
  ${entity('MiRna')} { id: ID! name: String! }
  ${entity('Drug')} { id: ID! name: String! targets: [Gene!]! @relationship(type: "DRUG_GENE", direction: OUT) }
  ${entity('LncRna')} { id: ID! name: String! links: [PeerLink!]! @relationship(type: "PEER_LINK", direction: OUT) }
  type PeerLink @node { name: String! key: String! claims: [Claim!]! @relationship(type: "PEER_CLAIM", direction: OUT) }
  type Claim @node(labels: ["NosographClaim"]) { pmid: Int sentence: String }
`;

const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD } = process.env;
const driver = neo4j.driver(NEO4J_URI, neo4j.auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD));
const schema = await new Neo4jGraphQL({ typeDefs, driver }).getSchema();
const apollo = new ApolloServer({ schema, plugins: [ApolloServerPluginCacheControlDisabled()] });
await apollo.start();
const server = fastify();
const context = async () => ({ sessionConfig: { database: 'neo4j' } });
server.post('/graphql', fastifyApolloHandler(apollo, { context }));
console.log(`ready at ${await server.listen({ host: '127.0.0.1', port: 0 })}/`);
