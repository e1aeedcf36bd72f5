import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A row of a sheet. A number is shown with five digits, as by the format `00000`. */
export function sheetRow(row: number, cells: (string | number)[]) {
  const xml = cells.map((cell, index) => {
    const address = String.fromCharCode(65 + index) + row;
    return typeof cell === 'number'
      ? `<c r="${address}" s="1"><v>${cell}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${row}">${xml.join('')}</row>`;
}

/** An .xlsx file, from the XML of each sheet's rows. */
export function workbook(...sheets: string[]) {
  const each = (tag: (n: number) => string) => sheets.map((_, index) => tag(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="st" Type="${RELATIONS}/styles" Target="styles.xml"/>${each((n) => `<Relationship Id="s${n}" Type="${RELATIONS}/worksheet" Target="worksheets/${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
  };
  sheets.forEach((rows, index) => {
    parts[`xl/worksheets/${index + 1}.xml`] =
      `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
