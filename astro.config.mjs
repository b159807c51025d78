import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { POLICY, publish } from './scripts/publish.mjs';

/** Every screen loads these. Together they compress better than as a dozen small files. */
const SHELL = [
  /preact.(?:dist|hooks|jsx-runtime).\w+\.module/,
  /src.i18n./,
  /src.storage.(?:cases|records|trash)\./,
  /src.case.(?:random|choices|history|order|upgrade)\./,
  /src.drafts.(?:field|kinds|prepared|request-form)\./,
  /src.ui.shell.(?:Screen|route|use-|inert-text)/,
  /src.ui.(?:forms.TextField|forms.MaskingRules|owner.steps|owner.use-place)\./,
  /src.ui.editing.(?:case-editor|saving)\./,
];
const GROUPS = [
  // Apart, or the home page would load the whole shell for the sake of one lazy import.
  { name: 'preload', test: /vite.preload-helper/ },
  { name: 'shell', test: (id) => SHELL.some((pattern) => pattern.test(id)) },
];

/** The review is fetched while a case is read. This has Chromium compile all of it then, and not at the click. */
const compileHint = ({ name }) => (name === 'ReviewView' ? '//# allFunctionsCalledOnLoad' : '');

export default defineConfig({
  site: process.env.SITE_URL || undefined,
  base: process.env.BASE_PATH || '/',
  outDir: process.env.OUT_DIR || 'dist',
  trailingSlash: 'always',
  integrations: [preact(), publish()],
  security: { csp: { directives: POLICY } },
  // Highlighting writes style attributes, which the policy forbids.
  markdown: { syntaxHighlight: false },
  vite: {
    worker: { format: 'es' },
    json: { namedExports: false },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS }, postBanner: compileHint } } },
      },
    },
  },
});
