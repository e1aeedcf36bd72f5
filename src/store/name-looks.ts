import unhomoglyph from 'unhomoglyph';

/**
 * Two names pass for each other if they share either look. Looks are stored, so a change here or in
 * the library's table needs a migration that works them out again.
 */
export interface Looks {
  /** As it is spelt, so that `PauI` passes for `paul`. */
  look: string;
  /** In small letters, so that `lеna` with a Cyrillic `е` passes for `Lena`. */
  small_look: string;
}

export function looksOf(username: string): Looks {
  // A capital L stays, since the skeleton of a capital I is `l`, and Ian does not pass for Lan.
  const evened = skeleton(username).replace(/[A-KM-Z]/g, (capital) => capital.toLowerCase());
  return { look: skeleton(evened), small_look: skeleton(username.toLowerCase()) };
}

export function lookAlike(a: Looks, b: Looks): boolean {
  return a.look === b.look || a.small_look === b.small_look;
}

/** That of Unicode TS 39, less the marks that hide: one drawn twice, and a dot on the dot of an i. */
function skeleton(text: string): string {
  const visible = text.normalize('NFD').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return unhomoglyph(visible)
    .normalize('NFKD')
    .replace(/(\p{M})\1+/gu, '$1')
    .replace(/(?<=[ij])\u0307/g, '');
}
