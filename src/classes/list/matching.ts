import type { Listed } from '../../store/class-lists.ts';
import type { Entry, List } from './entries.ts';
import { headingKey, keysOf } from './headings.ts';
import { foldLogin, unmarked } from './logins.ts';

/**
 * Finds the student whom an earlier list described as each row does. That goes by the school's own
 * logins and ids, so it does not matter what the student is called here by now.
 */
export function matchStudents(list: List, students: Listed[]): Map<Entry, Listed> {
  const loginKeys = new Set([...keysOf('login', 'email'), headingKey(list.loginHeading)]);
  const byLogin = groupBy(students, ({ listCells }) =>
    listCells
      .filter(({ heading }) => loginKeys.has(headingKey(heading)))
      .map(({ value }) => foldLogin(value)),
  );
  const byName = groupBy(students, ({ realName }) => [realName ?? '']);
  const ways: ((entry: Entry) => Listed[] | undefined)[] = [
    (entry) => byLogin.get(entry.login)?.filter((student) => agrees(list, entry, student)),
    (entry) => byLogin.get(entry.login),
    // The school has changed the login, or gave none. An id alone may be a row's number.
    (entry) =>
      byName
        .get(entry.realName ?? '')
        ?.filter((student) => (entry.schoolId ? hasId(list, entry, student) : !entry.login)),
  ];

  const matches = new Map<Entry, Listed>();
  const matched = new Set<string>();
  for (const candidatesFor of ways) {
    for (const entry of list.entries.filter((each) => !each.skipped && !matches.has(each))) {
      const student = candidatesFor(entry)?.find(({ id }) => !matched.has(id));
      if (!student) continue;
      matches.set(entry, student);
      matched.add(student.id);
    }
  }
  return matches;
}

/** Whether these can be one person. "Okafor, Mina" can be "Mina A. Okafor". */
export function agrees(list: List, entry: Entry, student: Listed): boolean {
  if (entry.realName === student.realName || hasId(list, entry, student)) return true;
  const [a, b] = [wordsOf(entry.realName), wordsOf(student.realName)];
  return a.every((word) => b.includes(word)) || b.every((word) => a.includes(word));
}

/** Whether the student came with another login in the same column, as from another email domain. */
export function hasOtherLogin(list: List, { login }: Entry, { listCells }: Listed): boolean {
  return listCells.some(
    ({ heading, value }) => heading === list.loginHeading && value && foldLogin(value) !== login,
  );
}

export function hasId({ idHeading }: List, { schoolId }: Entry, { listCells }: Listed): boolean {
  return listCells.some(
    ({ heading, value }) => heading === idHeading && unmarked(value) === schoolId,
  );
}

/** A student number that stands for a name has none. */
function wordsOf(name: string | null): string[] {
  return (name ?? '')
    .split(/[\s,-]+/)
    .map(headingKey)
    .filter((word) => word !== '' && !/\d{3}/.test(word));
}

/** An empty key finds nobody. */
function groupBy(
  students: Listed[],
  keysFor: (student: Listed) => string[],
): Map<string, Listed[]> {
  const groups = new Map<string, Listed[]>();
  for (const student of students) {
    for (const key of keysFor(student).filter(Boolean)) {
      const group = groups.get(key) ?? [];
      group.push(student);
      groups.set(key, group);
    }
  }
  return groups;
}
