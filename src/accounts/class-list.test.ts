import { expect, it } from 'vitest';
import { parseClassList } from './class-list.ts';

const namesIn = (file: string | Buffer) =>
  parseClassList(Buffer.from(file)).map(({ name }) => name);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

it.each(
  Object.entries({
    'one column': 'username\nZoë\nŠimon',
    'a byte order mark': '\uFEFFusername,class\r\nZoë,7b\r\nŠimon,7b\r\n',
    'semicolons, and commas in cells': 'Name;UserName\nKay, Zoë;Zoë\n"Novak; Š";Šimon\n',
    'tabs, and an empty first cell': 'no\tUSERNAME\n\tZoë\n2\tŠimon\n',
    'a title and empty rows': 'Class 7b, spring;\n;\n\nuser name;x\nZoë;\n;\n\nŠimon;\n;\n',
    'quotes and padding': '"no", "Username" \n1, "Zoë"\n2,\u00a0Šimon \n',
    "an old Mac's line endings": 'username\rZoë\rŠimon\r',
    'a repeated header': 'username,x\nZoë,1\nusername,x\nŠimon,2\n',
    'UTF-16': utf16('\uFEFFusername\tx\r\nZoë\t1\r\nŠimon\t2\r\n'),
    'big-endian UTF-16': utf16('\uFEFFUsername\nZoë\nŠimon\n').swap16(),
    'UTF-16 with no mark': utf16('username\nZoë\nŠimon\n'),
    'Windows-1252': Buffer.from('username\nZo\xeb\n\x8aimon\n', 'latin1'),
  }),
)('reads a list with %s', (_name, file) => {
  expect(namesIn(file)).toEqual(['Zoë', 'Šimon']);
});

it('numbers rows as a spreadsheet does', () => {
  const entries = parseClassList(Buffer.from('Title\n\nusername,note\nada,"two\nlines"\n\nbob,\n'));
  expect(entries.map(({ row }) => row)).toEqual([4, 6]);
});

it.each([
  ['', 'needs a column headed "username"'],
  ['name\nada', 'needs a column headed "username"'],
  ['username\n\n', 'no names below'],
  ['username,Username\nada,bob', 'Row 1 has more than one'],
  ['username\nada\n"bob\ncy', 'Row 3 opens a quotation mark'],
  ['PK\x03\x04', 'Save it as CSV'],
])('says what is wrong with %j', (file, reason) => {
  expect(() => namesIn(file)).toThrow(reason);
});
