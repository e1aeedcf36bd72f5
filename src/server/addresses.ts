import { networkInterfaces } from 'node:os';
import type { FastifyRequest } from 'fastify';
import { isLocalLink } from '../web/local-link-note.tsx';

/** This computer's addresses on its networks. */
export function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export function listensEverywhere(host: string): boolean {
  return ['0.0.0.0', '::'].includes(host);
}

/** Where links for other people begin. A phone cannot reach `localhost`, but may reach the network. */
export function sharedOriginOf({ protocol, host, server, socket }: FastifyRequest): string {
  const origin = `${protocol}://${host}`;
  if (!isLocalLink(`${origin}/`)) return origin;
  const isOpen = server
    .addresses()
    .some((at) => typeof at !== 'string' && listensEverywhere(at.address));
  const [address] = isOpen ? networkAddresses() : [];
  return address ? `${protocol}://${address}:${String(socket.localPort)}` : origin;
}
