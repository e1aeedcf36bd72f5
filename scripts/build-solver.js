// Compiles the Connect 4 solver from AssemblyScript to dist/solver.wasm.
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

/** Node 20 inlines nothing in WebAssembly, so the search's helpers are inlined here. */
class InlineHelpers {
  afterCompile(module) {
    this.binaryen.setAlwaysInlineMaxSize(200);
    module.runPasses(['inlining-optimizing']);
  }
}

const { error } = await asc.main(
  [
    'src/kinds/connect-four/solver/assembly/index.ts',
    ['--baseDir', fileURLToPath(new URL('..', import.meta.url))],
    ['--outFile', 'dist/solver.wasm'],
    ['--optimizeLevel', '3'],
    ['--shrinkLevel', '0'],
    ['--runtime', 'stub'],
    ['--use', 'abort='],
    '--noAssert',
  ].flat(),
  { stdout: process.stdout, stderr: process.stderr, transforms: [InlineHelpers] },
);
if (error) throw error;
