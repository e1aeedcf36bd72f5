import { type Static, type TInteger, Type } from 'typebox';
import { nullable, strict } from './common.ts';

function column(what: string): TInteger {
  return Type.Integer({ minimum: 0, description: `The column of ${what}, from 1. 0 is none` });
}

export const ListLayout = Type.Object({
  headingRow: Type.Integer({ minimum: 0, description: 'The row of headings, from 1. 0 is none' }),
  login: column('usernames or email addresses'),
  name: column('whole or first names'),
  lastName: column('last names'),
  id: column("the school's ids"),
  role: column('roles, by which teachers and parents are skipped'),
});
export type ListLayout = Static<typeof ListLayout>;

/** What a teacher corrects in a preview. */
export const ListChoices = Type.Object({
  layout: Type.Optional(Type.Partial(ListLayout, strict)),
  usernames: Type.Optional(
    Type.Record(Type.String(), Type.String(), {
      maxProperties: 2000,
      description:
        'an object of up to 2,000 usernames by row number, in place of those in the list',
    }),
  ),
  skip: Type.Optional(
    Type.Array(Type.Integer(), {
      maxItems: 2000,
      description: 'a list of up to 2,000 numbers of rows to leave out',
    }),
  ),
});
export type ListChoices = Static<typeof ListChoices>;

export const ListUpload = Type.Object(
  {
    text: Type.Optional(Type.String({ description: 'The list as text. Send this or `file`' })),
    file: Type.Optional(Type.String({ description: 'A CSV file or an .xlsx workbook, in base64' })),
    ...ListChoices.properties,
    fingerprint: Type.Optional(
      Type.String({ description: "A preview's. Nothing is added unless it is still true" }),
    ),
  },
  strict,
);
export type ListUpload = Static<typeof ListUpload>;

export const ListRow = Type.Object({
  row: Type.Integer({ description: 'As a spreadsheet numbers it' }),
  status: Type.Enum(['new', 'known', 'existing', 'skipped', 'unclear'], {
    description:
      '`new` gets an account, `known` is in the class, and `existing` names an older account. One `unclear` row holds up the whole list',
  }),
  username: Type.String(),
  realName: nullable(Type.String()),
  schoolId: nullable(Type.String()),
  reason: nullable(Type.String()),
  check: Type.Boolean({ description: 'Whether the teacher should make sure who this is' }),
});
export type ListRow = Static<typeof ListRow>;

export const ListPreview = Type.Object({
  headings: Type.Array(Type.String(), { description: 'With no row of headings, the first row' }),
  layout: ListLayout,
  rows: Type.Array(ListRow, { description: 'Empty until the layout has a `login`' }),
  fingerprint: Type.String(),
});
export type ListPreview = Static<typeof ListPreview>;
