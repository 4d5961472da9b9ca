import { isIP } from 'node:net';

/**
 * A page on another site can point its own host name at this machine, and then read from it as its own
 * origin. It cannot do that with an address or with localhost, so any other name must be configured.
 */
export function isAllowedHost(hostname: string, allowedHosts: readonly string[]): boolean {
  const name = hostname.toLowerCase();
  return (
    name === 'localhost' ||
    isIP(name.replace(/^\[(.*)\]$/, '$1')) !== 0 ||
    allowedHosts.some((allowed) => allowed.toLowerCase() === name)
  );
}
