import { expect, it } from 'vitest';
import { sheetRow, workbook } from '../../../test/support/workbooks.ts';
import { readEntries } from './entries.ts';
import { readTable } from './table.ts';

const read = async (file: string | Buffer, choices = {}) =>
  readEntries(await readTable(Buffer.from(file)), choices).entries;
const namesIn = async (file: string | Buffer) => (await read(file)).map(({ username }) => username);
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
    'marks around values': 'Login\n="Zoë"\n\'Šimon\'\n',
    'addresses, and no headings': 'Zoë Kay <Zoë+cs@school.example>\nmailto:Šimon@school.example\n',
    'a Windows domain': 'Logon name\nSCHOOL\\Zoë\nSCHOOL\\Šimon\n',
    'an address where a login is missing': 'Email,Username\nzk@x.example,Zoë\nŠimon@x.example,\n',
    'Windows-1252': Buffer.from('username\nZo\xeb\n\x8aimon\n', 'latin1'),
  }),
)('reads a list with %s', async (_name, file) => {
  expect(await namesIn(file)).toEqual(['Zoë', 'Šimon']);
});

it('keeps a Windows-1252 letter that ends the file', async () => {
  expect(await namesIn(Buffer.from('username\nada\nJosé', 'latin1'))).toEqual(['ada', 'José']);
});

it('reads Windows-1252 where chardet would rather have another alphabet', async () => {
  const file = Buffer.from('username\nSøren\nlukasz\nkowalski\nnowak\n', 'latin1');
  expect(await namesIn(file)).toContain('Søren');
});

it.each([
  [
    'Canvas',
    `Student,ID,SIS User ID,SIS Login ID,Section,Lab (9)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n"Quist, Ida",71,00042,ida.q,CS,9\n"Student, Test",99,,${'4c'.repeat(20)},CS,`,
    ['Quist, Ida', 3, 'Student=Quist, Ida|ID=71|SIS User ID=00042|SIS Login ID=ida.q|Section=CS'],
  ],
  [
    'Moodle',
    '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\nIda,Quist,00042,,ida.q@x.example,-',
    [
      'Ida Quist',
      0,
      'First name=Ida|Last name=Quist|ID number=00042|Email address=ida.q@x.example',
    ],
  ],
  [
    'Blackboard',
    utf16(
      '\uFEFF"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"\r\n"Quist"\t"Ida"\t"ida.q"\t"00042"\t""\t"Yes"\r\n"Roe_PreviewUser"\t"Al"\t"aroe_previewuser"\t""\t""\t"Yes"\r\n"Gone"\t"Jo"\t"jg"\t"7"\t""\t"No"\r\n',
    ),
    ['Ida Quist', 2, 'Last Name=Quist|First Name=Ida|Username=ida.q|Student ID=00042'],
  ],
  [
    'Brightspace',
    'OrgDefinedId,Username,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#00042,#ida.q,9,#',
    [null, 0, 'OrgDefinedId=#00042|Username=#ida.q|End-of-Line Indicator=#'],
  ],
  [
    'Google Classroom',
    'Last Name,First Name,Email Address,Essay\nDate,,,1 Sep\nPoints,,,100\nQuist,Ida,ida.q@x.example,88',
    ['Ida Quist', 2, 'Last Name=Quist|First Name=Ida|Email Address=ida.q@x.example'],
  ],
  [
    'Teams',
    'Grades for 9B\nFull Name,Email Address,Assignments,Status\nIda Quist,ida.q@x.example,Lab 1,Returned\nIda Quist,ida.q@x.example,Lab 2,Viewed',
    ['Ida Quist', 1, 'Full Name=Ida Quist|Email Address=ida.q@x.example'],
  ],
  [
    'School Data Sync',
    'sourcedId,username,givenName,familyName,password,email\n00042,ida.q@x.example,Ida,Quist,secret,',
    [
      'Ida Quist',
      0,
      'sourcedId=00042|username=ida.q@x.example|givenName=Ida|familyName=Quist|email=',
    ],
  ],
  [
    'OneRoster',
    'sourcedId,status,enabledUser,role,username,givenName,familyName\n00042,active,true,student,ida.q,Ida,Quist\n2,,true,teacher,al,Al,Roe\n3,tobedeleted,true,student,jo,Jo,Gone\n4,,false,student,ty,Ty,Off',
    ['Ida Quist', 3, 'sourcedId=00042|username=ida.q|givenName=Ida|familyName=Quist'],
  ],
  [
    'Schoology',
    'First Name,Last Name,Unique User ID,Username,Overall\nIda,Quist,00042,ida.q,90',
    ['Ida Quist', 0, 'First Name=Ida|Last Name=Quist|Unique User ID=00042|Username=ida.q'],
  ],
  [
    'Excel',
    workbook(
      sheetRow(1, ['Notes']),
      sheetRow(2, ['Name', 'Student ID', 'ID', 'Login']) +
        sheetRow(4, ['Ida Quist', 42, '007', 'ida.q']),
    ),
    ['Ida Quist', 0, 'Name=Ida Quist|Student ID=00042|ID=007|Login=ida.q'],
  ],
])('reads the export of %s', async (_system, file, [realName, skipped, cells]) => {
  const entries = await read(file);
  const students = entries.filter((entry) => !entry.skipped);
  const schoolId = String(cells).includes('00042') ? '00042' : null;
  expect(students).toMatchObject([
    { username: 'ida.q', realName, schoolId, fault: null, nameFault: null },
  ]);
  expect(students[0].cells.map(({ heading, value }) => `${heading}=${value}`).join('|')).toBe(
    cells,
  );
  expect(entries.length - 1).toBe(skipped);
});

it('numbers rows as a spreadsheet does', async () => {
  const entries = await read('Title\n\nusername,note\nada,"two\nlines"\n\nbob,\n');
  expect(entries.map(({ row }) => row)).toEqual([4, 6]);
});

it('reads no row until it is told the column of logins, and never takes an id for one', async () => {
  expect(await read('Name\tStudent ID\nIda Quist\t42')).toEqual([]);
  const layout = { headingRow: 0, name: 1, login: 2 };
  expect(await read('Ida Quist\tida', { layout })).toMatchObject([
    { row: 1, username: 'ida', realName: 'Ida Quist' },
  ]);
});

it('does not skip a student who only lacks a login, nor pass a damaged row', async () => {
  const list = `Last name,First name,ID,Login\nDate,Kimiko,1,\nA,B,1.23457E+11,ab\n${'x'.repeat(201)},C,3,cd`;
  expect(await read(list)).toMatchObject([
    { skipped: null, nameFault: 'The row has no username' },
    { fault: expect.stringContaining('rounded the id') },
    { fault: '"Last name" is longer than 200 characters' },
  ]);
});

const list = sheetRow(1, ['username']) + sheetRow(2, ['ada']);

it.each([
  ['The list is empty', ''],
  ['no names below', 'username\n\n'],
  ['Row 1 has more than one', 'username,Username\nada,bob'],
  ['Row 3 opens a quotation mark', 'username\nada\n"bob\ncy'],
  ['Row 2 opens a quotation mark', 'name,username\n"Ada,ada\nBob,bob'],
  ['UTF-16 with no mark', utf16('username\nada')],
  ['is damaged', 'PK\x03\x04'],
  ['"Sheet1" and "Sheet2" both hold a list', workbook(list, list)],
  ['2,000 rows, and this has 2001', `username${'\nada'.repeat(2001)}`],
  ['20 MB once a workbook is unpacked', workbook(' '.repeat(21 * 2 ** 20))],
])('says "%s"', async (reason, file) => {
  await expect(read(file)).rejects.toThrow(reason);
});
