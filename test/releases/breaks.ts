/** Where `now` would break a program that relied on `old`. Wording is free to change. */
export function breaksIn(old, now, path = ''): string[] {
  if (typeof old !== 'object' || old === null) return old === now ? [] : [path];
  if (typeof now !== 'object' || now === null) return [path];
  if (Array.isArray(old)) {
    const kept = (item) => now.some((other) => breaksIn(item, other, `${path}/item`).length === 0);
    return old.flatMap((item, index) => (kept(item) ? [] : [`${path}/${index}`]));
  }
  const namesFields = path.endsWith('properties');
  const isAnswer = path.includes('/responses/');
  const inEach = (pairs) => [...new Set(pairs.flatMap(([was, is]) => breaksIn(was, is, path)))];
  if (now.byKind) {
    const kinds = Object.keys(old.byKind ?? now.byKind);
    return inEach(kinds.map((kind) => [forKind(old, kind), forKind(now, kind)]));
  }
  // An answer that has become one of several must keep its promises in every one.
  if (isAnswer && now.anyOf && !old.anyOf) return inEach(now.anyOf.map((each) => [old, each]));

  const mayChange = (key) =>
    /^(description|summary|tags)$/.test(key) || (!isAnswer && isWidened(key, old[key], now[key]));
  const inParts = Object.entries(old).flatMap(([key, value]) =>
    !namesFields && mayChange(key) ? [] : breaksIn(value, now[key], `${path}/${key}`),
  );
  // An answer may promise more, but a request may not have to hold more.
  if (namesFields || isAnswer) return inParts;
  const added = demandsOf(now).filter((demand) => !demandsOf(old).includes(demand));
  return [...inParts, ...added.map((demand) => `${path} needs ${demand}`)];
}

/** Whether a request may still hold all that it could. */
function isWidened(key: string, old, now): boolean {
  if (/^max(imum|Length|Items)$/.test(key)) return (now ?? Infinity) >= old;
  if (/^min(imum|Length|Items)$/.test(key)) return (now ?? -Infinity) <= old;
  return key === 'required' && old === true && now === false;
}

/** One kind's own schema, from the form that `mergeKinds` in interfaces.ts gives a union. */
function forKind({ byKind = {}, required = [], properties, ...shared }, kind: string) {
  const own = byKind[kind] ?? { required: [] };
  return {
    ...shared,
    required: [...required, ...own.required],
    properties: { ...properties, ...own.properties },
  };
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
