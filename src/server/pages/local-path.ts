const HERE = 'http://parlour.invalid';

/** The address as a path on this site, or the home page if a browser could read it as any other. */
export function localPath(address: unknown): string {
  if (typeof address !== 'string' || !URL.canParse(address, HERE)) return '/';
  const { href } = new URL(address, HERE);
  // "/.//example.com" stays on this site until it is tidied, and then begins with two slashes.
  const isLocal = href.startsWith(`${HERE}/`) && !href.startsWith(`${HERE}//`);
  return isLocal ? href.slice(HERE.length) : '/';
}
