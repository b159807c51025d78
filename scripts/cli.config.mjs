// Bundles the command with its libraries and content, so the package has no dependencies to install.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build/cli',
    target: 'node20',
    minify: true,
    license: { fileName: 'LICENSES.md' },
  },
});
