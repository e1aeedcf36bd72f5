import { nameForStackTraces } from './stack-traces.ts';

/** Runs a bundle that was made for Node. Its type is taken on trust, as that of any module is. */
export const runScript: <Exports>(script: string) => Promise<NoInfer<Exports> & Exports> = (
  script,
) => {
  const [, code = script, map = ''] =
    /^(.*)\n\/\/# sourceMappingURL=\S+,(\S+)\s*$/s.exec(script) ?? [];
  const named = `${code}\n//# sourceURL=${nameForStackTraces(Buffer.from(map, 'base64'))}`;
  return import(`data:text/javascript;base64,${Buffer.from(named).toString('base64')}`);
};
