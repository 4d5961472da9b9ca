FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

# The image holds no Neo4j and no Java: give it NEO4J_URI, as compose.yaml does.
FROM node:22-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json LICENSE ./
COPY bin bin
COPY cypher cypher
COPY schema schema
COPY seed seed
RUN ln -s /app/bin/nosograph.js /usr/local/bin/nosograph && install -d -o node -g node /cache
USER node
ENV NODE_ENV=production NOSOGRAPH_HOST=0.0.0.0 NOSOGRAPH_CACHE=/cache
EXPOSE 4000
HEALTHCHECK --start-period=5m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.NOSOGRAPH_PORT || 4000}/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["nosograph"]
CMD ["serve"]
