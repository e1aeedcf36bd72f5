import type { App } from '../server/http.ts';
import { messageOf } from './mistakes.ts';

export async function listen(
  app: App,
  { port, host }: { port: number; host: string },
): Promise<URL> {
  try {
    return new URL(await app.listen({ port, host }));
  } catch (error) {
    const inUse = error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
    const reason = inUse ? 'the port is in use. Choose another with --port.' : messageOf(error);
    throw new Error(`Cannot listen on ${host}, port ${port}: ${reason}`, { cause: error });
  }
}
