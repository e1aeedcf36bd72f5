import { findNamesakes, type NameForms, type Namesake } from '../../store/class-lists.ts';
import type { Sql } from '../../store/driver.ts';
import type { Entry } from './entries.ts';

/** Finds things by a username, or by one that passes for it. */
class ByName<T> {
  private readonly items = new Map<string, T>();

  add({ folded, look, small_look }: NameForms, item: T): void {
    this.items.set(`=${folded}`, item).set(`~${look}`, item).set(`-${small_look}`, item);
  }

  same({ folded }: NameForms): T | undefined {
    return this.items.get(`=${folded}`);
  }

  alike({ look, small_look }: NameForms): T | undefined {
    return this.items.get(`~${look}`) ?? this.items.get(`-${small_look}`);
  }
}

/** Who has a list's usernames already: stored users, and the rows above. */
export class Namesakes {
  private readonly users = new ByName<Namesake>();
  private readonly rows = new ByName<number>();

  static async of(sql: Sql, entries: Entry[]): Promise<Namesakes> {
    const namesakes = new Namesakes();
    const names = entries.filter(({ nameFault }) => !nameFault).map(({ forms }) => forms);
    for (const user of await findNamesakes(sql, names)) namesakes.users.add(user, user);
    return namesakes;
  }

  holderOf({ forms }: Entry): Namesake | undefined {
    return this.users.same(forms);
  }

  /** Keeps the username for this row's new account, or says why it cannot have it. */
  claim({ row, username, forms, nameFault }: Entry): string | null {
    if (nameFault) return nameFault;
    if (this.users.same(forms)) return `The username "${username}" is taken`;
    const [same, alike] = [this.rows.same(forms), this.rows.alike(forms)];
    if (same) return `Row ${same} has the same username`;
    if (alike) return `Row ${alike} has a username that looks the same`;
    const other = this.users.alike(forms)?.username;
    if (other) return `The username "${username}" looks like "${other}", which is taken`;
    this.rows.add(forms, row);
    return null;
  }
}
