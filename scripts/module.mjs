// Runs a TypeScript file through Vite, so that it loads `content/` as the site does.
import { createServer } from 'vite';

const server = await createServer({
  configFile: false,
  logLevel: 'error',
  cacheDir: '.cache/vite',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
try {
  await server.environments.ssr.runner.import(`/${process.argv[2]}`);
} finally {
  await server.close();
}
