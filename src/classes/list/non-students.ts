/** What a gradebook's own rows have in place of a name. */
const LABEL =
  /^(points possible|(max(imum)? )?points|(due )?date|(class )?average|total|(manual|automatic) posting|muted):?$/i;
const STAFF =
  /teach|instructor|professor|lecturer|faculty|staff|admin|manager|assistant|designer|grader|observer|proctor|parent|guardian|relative|\b(ta|aide|tutor|owner)\b/i;
const LEFT = /^(tobedeleted|deleted|inactive|suspended|withdrawn|dropped)$/i;

interface Person {
  cells: string[];
  login: string;
  realName: string;
  role: string;
  /** By the keys of their headings. */
  statuses: Partial<Record<string, string>>;
}

/** Why a row is no student of the class, if it is none. */
export function whyNoStudent({ cells, login, realName, role, statuses }: Person): string | null {
  const label = (realName ? [realName] : cells).find((cell) => LABEL.test(cell));
  if (label && !login) return `"${label}" is not a student`;
  // Canvas gives its own a login of random hexadecimal digits, or none. Blackboard adds a suffix.
  const isCanvasTest =
    /^student, test$/i.test(realName) ||
    (/^test student$/i.test(realName) && /^([\da-f]{32,})?$/.test(login));
  if (isCanvasTest || /_previewuser$/i.test(login)) return "The system's own test student";
  if (STAFF.test(role) && !/^student(enrollment)?$|(^|, ?)student(,|$)/i.test(role)) {
    return `The role is "${role}"`;
  }
  const { status = '', enableduser = '', availability = '' } = statuses;
  if (LEFT.test(status)) return `The status is "${status}"`;
  return /^false$/i.test(enableduser) || /^no$/i.test(availability)
    ? "The school's system has this user switched off"
    : null;
}
