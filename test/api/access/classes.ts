import type { Rows, Subjects } from '../../support/access.ts';
import { makeClass } from '../../support/classes.ts';
import { giveRole } from '../../support/users.ts';

export const rows: Rows = {
  'GET /classes': ['login 200 200 200'],
  'GET /classes/:id': ['login 404 404 200'],
  'POST /classes': ['login 403 403 303 teacher:303 admin:303', { name: '9B' }],
};

export const subjects: Subjects = async ({ server, ada }) => {
  await giveRole(server, 'ada', 'teacher');
  const { id } = await makeClass(server, [], ada);
  return { id };
};
