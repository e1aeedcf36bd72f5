import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build, type BuildOptions, type Plugin, stop } from 'esbuild';

/** What a board's script imports Preact from, until the server puts the page's own in its place. */
export const PAGE_PREACT = 'parlour:preact';

// src/ and dist/ lie at the same depth, so this is Parlour's folder from either.
export const home = fileURLToPath(new URL('../..', import.meta.url));

const SDK = /^parlour\/(kind|board|testing)$/;

/** A CommonJS package that a kind uses may `require` Node's own modules. */
const REQUIRE = `const require = (await import('node:module')).createRequire(${JSON.stringify(home)});`;

let jobs = 0;

export interface Bundle {
  script: string;
  style: string;
}

/** A built module of Parlour's own, such as `sdk/kind`. */
export function ownModule(name: string): string {
  return `${home}dist/${name}.js`;
}

/** A path as it is written in an `import`. */
export function quoted(file: string | URL): string {
  return JSON.stringify(typeof file === 'string' ? file : fileURLToPath(file));
}

/** Ends esbuild's process once no job needs it. The next job starts another. */
export async function usingBundler<T>(job: () => Promise<T>): Promise<T> {
  jobs++;
  try {
    return await job();
  } finally {
    if (--jobs === 0) await stop();
  }
}

/** `entry` is the text of a module. What the bundle shares with Parlour stays outside it. */
export function bundleForNode(entry: string): Promise<Bundle> {
  return bundle(entry, {
    platform: 'node',
    plugins: [hostsModules, originalUrls],
    banner: { js: REQUIRE },
    sourcemap: 'inline',
    sourcesContent: false,
    sourceRoot: pathToFileURL(`${process.cwd()}/`).href,
  });
}

export async function bundleForBrowser(entry: string): Promise<Bundle> {
  const options: BuildOptions = { platform: 'browser', minify: true };
  // TypeBox is slow to read and large to send, and a board that brings its own fold needs none of it.
  const lean = await bundle(entry, { ...options, plugins: [pagesModules, withoutTypeBox] });
  if (!lean.script.includes('"typebox"')) return lean;
  return bundle(entry, { ...options, plugins: [pagesModules] });
}

/** A page that brings its own Preact. */
export function bundlePage(entry: string): Promise<Bundle> {
  return bundle(entry, { platform: 'browser' });
}

async function bundle(contents: string, options: BuildOptions): Promise<Bundle> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents, resolveDir: home },
    absWorkingDir: process.cwd(),
    bundle: true,
    format: 'esm',
    target: 'es2023',
    // The author's own tsconfig.json may be for other tools.
    tsconfigRaw: { compilerOptions: { jsx: 'react-jsx', jsxImportSource: 'preact' } },
    loader: { '.svg': 'dataurl', '.png': 'dataurl', '.woff2': 'dataurl' },
    outfile: 'bundle.js',
    write: false,
    logLevel: 'silent',
  });
  const text = (extension: string): string =>
    outputFiles.find(({ path }) => extname(path) === extension)?.text ?? '';
  return { script: text('.js'), style: text('.css') };
}

/** A kind uses the Parlour and the Preact that host it, wherever it lies and whatever it has installed. */
const hostsModules: Plugin = {
  name: "the host's modules",
  setup(build) {
    const outside = (path: string): { path: string; external: true } => ({
      path: pathToFileURL(path).href,
      external: true,
    });
    build.onResolve({ filter: SDK }, ({ path }) => outside(sdkModule(path)));
    build.onResolve({ filter: /^preact(\/|$)/ }, async ({ path, kind, pluginData }) => {
      if (pluginData === home) return undefined;
      const found = await build.resolve(path, { kind, resolveDir: home, pluginData: home });
      return found.errors.length > 0 ? found : outside(found.path);
    });
  },
};

const pagesModules: Plugin = {
  name: "the page's modules",
  setup(build) {
    build.onResolve({ filter: SDK }, ({ path }) => ({
      path: sdkModule(path),
    }));
    build.onResolve({ filter: /^preact\/(hooks|jsx-runtime)$/ }, () => ({
      path: PAGE_PREACT,
      external: true,
    }));
  },
};

const withoutTypeBox: Plugin = {
  name: 'without TypeBox',
  setup(build) {
    build.onResolve({ filter: /^typebox$/ }, () => ({ external: true, sideEffects: false }));
  },
};

/** Keeps `import.meta.url` true of each file, so that a kind finds what lies beside it. */
const originalUrls: Plugin = {
  name: 'original URLs',
  setup(build) {
    build.onLoad({ filter: /\.(tsx?|m?js|jsx)$/ }, async ({ path }) => {
      const url = JSON.stringify(pathToFileURL(path).href);
      const contents = (await readFile(path, 'utf8')).replaceAll('import.meta.url', () => url);
      return { contents, loader: 'default', resolveDir: dirname(path) };
    });
  },
};

function sdkModule(name: string): string {
  return ownModule(name.replace('parlour', 'sdk'));
}
