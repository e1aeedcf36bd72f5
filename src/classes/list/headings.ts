/** What schools' systems call their columns, as `headingKey` spells them, with the surest first. */
const HEADINGS = {
  login: `username sisloginid loginid login loginname userlogin logonname netid userprincipalname upn
    samaccountname benutzername anmeldename nomdutilisateur nombredeusuario gebruikersnaam`,
  email: `emailaddress email studentemail studentemailaddress schoolemail primaryemail useremail mail
    emailadresse adressedecourriel courriel direcciondecorreo correoelectronico emailadres`,
  name: 'student fullname studentname displayname name',
  firstName: 'firstname givenname forename first vorname prenom nombre voornaam',
  lastName: 'lastname surname familyname last nachname nom nomdefamille apellidos achternaam',
  id: `sisuserid orgdefinedid studentid idnumber uniqueuserid sisid studentnumber sourcedid
    matrikelnummer userid id identifier`,
  role: 'role roles rolename courserole usertype',
  status: 'status enableduser availability',
  /** What a system wants back with the marks, though it identifies nobody. */
  returned: 'section integrationid rootaccount endoflineindicator',
};

export type Meaning = keyof typeof HEADINGS;

const keys = new Map(
  Object.entries(HEADINGS).map(([meaning, words]) => [meaning, words.split(/\s+/)]),
);

/** A heading without its case, accents, spaces and punctuation. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function keysOf(...meanings: Meaning[]): string[] {
  return meanings.flatMap((meaning) => keys.get(meaning) ?? []);
}

/** The columns that have one of these meanings, counted from 1, with the surest first. */
export function columnsOf(headings: string[], ...meanings: Meaning[]): number[] {
  const found = headings.map(headingKey);
  return keysOf(...meanings)
    .map((key) => found.indexOf(key) + 1)
    .filter((column) => column > 0);
}
