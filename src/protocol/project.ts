import { type Static, Type } from 'typebox';
import { AnyObject, label, strict, Timestamp } from './common.ts';
import { MOST_NAME_LENGTH } from './project-limits.ts';

const name = label(MOST_NAME_LENGTH);
const count = Type.Integer({ minimum: 0, maximum: 2 ** 31 - 1 });

export const ProjectId = Type.String({
  pattern: '^[0-9A-Za-z]{12}$',
  description: '12 letters or digits, chosen at random',
});

/** A program in blocks, as a file holds it. `workspace` is what Blockly serialises. */
export const ProjectContent = Type.Object({ name, kind: Type.String(), workspace: AnyObject });
export type ProjectContent = Static<typeof ProjectContent>;

export const ProjectName = Type.Object({ name }, strict);

export const ProjectSave = Type.Object(
  {
    ...ProjectContent.properties,
    revision: Type.Integer({ ...count, description: 'The one that was edited, or 0 to create' }),
    writer: Type.Optional(ProjectId),
    edit: Type.Optional(Type.Integer({ ...count, description: 'Rises with each of its saves' })),
  },
  strict,
);
export type ProjectSave = Static<typeof ProjectSave>;

export const ProjectSummary = Type.Object({
  id: Type.String(),
  name: Type.String(),
  kind: Type.String(),
  owner: Type.String(),
  revision: Type.Integer(),
  savedAt: Timestamp,
});
export type ProjectSummary = Static<typeof ProjectSummary>;

export const Project = Type.Object({
  ...ProjectSummary.properties,
  readOnly: Type.Boolean({ description: 'Whether it is a student’s, and not the caller’s own' }),
  workspace: AnyObject,
});
export type Project = Static<typeof Project>;
