import { readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { blocklyFiles } from './scripts/blockly-files.ts';

const entries = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => basename(dirname(file)) === 'entries')
  .map((file) => join('src', file));

export const sdkFromSource = [
  { find: /^parlour\/(kind|board|testing)$/, replacement: `${resolve('src/sdk')}/$1.ts` },
];

/** The server sends `name.gz` in place of `name` to a browser that accepts it. */
const gzip: Plugin = {
  name: 'gzip',
  writeBundle({ dir = '' }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      const content = file.type === 'chunk' ? file.code : file.source;
      writeFileSync(join(dir, `${name}.gz`), gzipSync(content));
    }
  },
};

export default defineConfig({
  plugins: [blocklyFiles, gzip],
  resolve: { alias: sdkFromSource },
  logLevel: 'warn',
  build: {
    outDir: 'dist/browser',
    manifest: 'manifest.json',
    cssCodeSplit: false,
    // Blockly alone is some 750 kB.
    chunkSizeWarningLimit: 1000,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: [...entries, 'src/web/icon.svg'],
      // Every page loads these and all that they import, which is smaller as one file.
      output: {
        codeSplitting: {
          groups: [{ name: 'shared', test: /web.(summons.follow|double-press)\.tsx?$/ }],
        },
      },
      preserveEntrySignatures: 'exports-only',
      treeshake: { moduleSideEffects: (id) => !id.includes('/typebox/') },
    },
  },
});
