import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { packageFile } from '../../domain/package-file.js';

/** Nothing from another host, and no inline script or style. Images include the figures that are being saved. */
const POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'font-src': "'self'",
  'img-src': "'self' data: blob:",
  'connect-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'none'",
  'frame-ancestors': "'none'",
};

/** GraphiQL embeds its fonts and writes style sheets, so it is a page of its own. */
const GRAPHIQL_POLICY = { ...POLICY, 'style-src': "'self' 'unsafe-inline'", 'font-src': 'data:' };

/** Serves the built explorer: its files under /assets, and its page at every address that no route has. */
export async function serveExplorer(server: FastifyInstance, root = packageFile('dist/web')): Promise<void> {
  // A file's name holds a hash of its contents, so it can be kept for good.
  await server.register(fastifyStatic, {
    root: join(root, 'assets'),
    prefix: '/assets/',
    preCompressed: true,
    index: false,
    immutable: true,
    maxAge: '1y',
    setHeaders: (response) => response.setHeader('vary', 'accept-encoding'),
  });

  const sendPage = (reply: FastifyReply, file: string, policy: object): FastifyReply => {
    if (!existsSync(join(root, file)))
      return reply.code(503).send('The explorer is not built. Run `npm run build`.');
    return reply
      .headers({
        'content-security-policy': Object.entries(policy)
          .map((directive) => directive.join(' '))
          .join('; '),
        'cache-control': 'no-cache',
      })
      .sendFile(file, root, { cacheControl: false });
  };

  server.get('/', (_, reply) => sendPage(reply, 'index.html', POLICY));
  server.get('/graphiql', (_, reply) => sendPage(reply, 'graphiql.html', GRAPHIQL_POLICY));
  // Only a browser that asks for a page gets one. A script with a wrong address should see that it is wrong.
  server.get('/*', ({ headers }, reply) =>
    headers.accept?.includes('text/html') ? sendPage(reply, 'index.html', POLICY) : reply.callNotFound(),
  );
}
