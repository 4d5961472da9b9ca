# `docker compose up` serves the demo at http://localhost:4000. See docs/install.md.
services:
  nosograph:
    build: .
    command: [serve, --dataset, '${NOSOGRAPH_DATASET:-demo}']
    init: true
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:-compose-only}
      NOSOGRAPH_ALLOWED_HOSTS: ${NOSOGRAPH_ALLOWED_HOSTS:-}
      NOSOGRAPH_WRITE_TOKEN: ${NOSOGRAPH_WRITE_TOKEN:-}
    ports: ['127.0.0.1:${NOSOGRAPH_PORT:-4000}:4000']
    volumes: [downloads:/cache]
    depends_on:
      neo4j: { condition: service_healthy }
    restart: unless-stopped

  # No port is published: only the service above reaches it.
  neo4j:
    image: neo4j:5.26-community
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:-compose-only}
      NEO4J_dbms_usage__report_enabled: 'false'
      NEO4J_server_memory_heap_max__size: ${NOSOGRAPH_LOCAL_HEAP:-2g}
      NEO4J_server_memory_pagecache_size: ${NOSOGRAPH_LOCAL_PAGE_CACHE:-1g}
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
    volumes: [graph:/data]
    healthcheck:
      test: [CMD, bash, -c, 'exec 3<>/dev/tcp/127.0.0.1/7687']
      interval: 3s
      start_period: 2m
    stop_grace_period: 2m
    restart: unless-stopped

volumes:
  downloads:
  graph:
