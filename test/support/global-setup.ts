import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres.js';

/** One PostgreSQL server for the whole project, on which each test makes a database of its own. */
export default async function setUp(project: TestProject) {
  const { url, remove } = await startPostgres();
  project.provide('postgres', url);
  return remove;
}
