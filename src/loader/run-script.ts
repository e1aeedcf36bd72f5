/** Runs a bundle that was made for Node. Its type is taken on trust, as that of any module is. */
export const runScript: <Exports>(script: string) => Promise<NoInfer<Exports> & Exports> = (
  script,
) => import(`data:text/javascript;base64,${Buffer.from(script).toString('base64')}`);
