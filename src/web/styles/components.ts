/// <reference types="vite/client" />

// Every other stylesheet sits beside its component. Vite puts a glob ahead of any other import in
// its file, so this one has a file to itself.
import.meta.glob(
  ['../../**/*.css', '!./*', '!../../kinds/**', '!../../dev/**', '!../../adapters/blocks/page/**'],
  { eager: true },
);
