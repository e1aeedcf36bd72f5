/** Where `now` would break a program that relied on `old`. Wording is free to change. */
export function breaksIn(old, now, path = ''): string[] {
  if (typeof old !== 'object' || old === null) return old === now ? [] : [path];
  if (typeof now !== 'object' || now === null) return [path];
  if (Array.isArray(old)) {
    const kept = (item) => now.some((other) => breaksIn(item, other, `${path}/item`).length === 0);
    return old.flatMap((item, index) => (kept(item) ? [] : [`${path}/${index}`]));
  }
  const namesFields = path.endsWith('properties');
  const isWording = (key) => /^(description|summary|tags)$/.test(key) && !namesFields;
  const inParts = Object.entries(old).flatMap(([key, value]) =>
    isWording(key) ? [] : breaksIn(value, now[key], `${path}/${key}`),
  );
  // An answer may promise more, but a request may not have to hold more.
  if (namesFields || path.includes('/responses/')) return inParts;
  const added = demandsOf(now).filter((demand) => !demandsOf(old).includes(demand));
  return [...inParts, ...added.map((demand) => `${path} needs ${demand}`)];
}

/** What a caller must send to a route, in an object or to a command. */
function demandsOf({ required, parameters = [], requestBody, security = [] }): string[] {
  return [
    ...(Array.isArray(required) ? required : []),
    ...parameters.filter((each) => each.required).map(({ name }) => name),
    ...(requestBody?.content['application/json'].schema.required?.length ? ['a body'] : []),
    ...(security.length > 0 ? ['a login'] : []),
  ];
}
