// Makes a clone ready to run: installs the packages if they differ from the lock file, and builds.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const upToDate = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    path === '' || optional || installed[path]?.version === version,
);

if (!upToDate)
  console.log('Installing packages. If SQLite has to be compiled, this takes minutes.');
// Installing builds too, through the `prepare` script.
const command = upToDate ? 'npm run --silent build' : 'npm ci --include=dev';
process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
