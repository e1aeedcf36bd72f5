import type { Rows, Subjects } from '../../support/access.ts';

export const rows: Rows = {
  'GET /join': ['200 200 200 200'],
  'GET /join/:code': ['404 404 404 404'],
  'POST /join/:code': ['404 404 404 404'],
};

export const subjects: Subjects = async () => ({ code: 'none' });
