// Every label here starts with Nosograph, so that nothing constrains or matches another program's nodes.
CREATE CONSTRAINT nosograph_store IF NOT EXISTS FOR (store:NosographStore) REQUIRE store.key IS UNIQUE;
CREATE CONSTRAINT nosograph_lease IF NOT EXISTS FOR (lease:NosographLease) REQUIRE lease.name IS UNIQUE;
CREATE CONSTRAINT nosograph_entity IF NOT EXISTS FOR (entity:NosographEntity) REQUIRE entity.id IS UNIQUE;
CREATE CONSTRAINT nosograph_evaluation IF NOT EXISTS FOR (evaluation:NosographEvaluation) REQUIRE evaluation.key IS UNIQUE;
CREATE INDEX nosograph_version IF NOT EXISTS FOR (version:NosographVersion) ON (version.number);
CREATE INDEX nosograph_blob IF NOT EXISTS FOR (blob:NosographBlob) ON (blob.key);
// Not unique: a claim that is retracted and added again has a node for each life.
CREATE INDEX nosograph_claim IF NOT EXISTS FOR (claim:NosographClaim) ON (claim.id);
