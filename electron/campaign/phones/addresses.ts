import { networkInterfaces } from 'node:os';
import type { PhonesStatus } from '#shared/api/phones.ts';
import { InvalidInput } from '#shared/errors.ts';
import { fold, listOf, quoted } from '#shared/words.ts';

const LOOPBACK = '127.0.0.1';
const TUNNEL = /tun|tap|vpn|^wg|tailscale|zerotier|^zt|docker|^br-|veth|virbr|vmnet|virtual|wsl|^bridge/i;
const HOME = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** A home network's come first, then any other, then those of tunnels and virtual machines. */
export function ownAddresses(interfaces = networkInterfaces()): PhonesStatus['addresses'] {
  const rank = ({ address, name }: PhonesStatus['addresses'][number]): number =>
    address === LOOPBACK ? 3 : TUNNEL.test(name) ? 2 : Number(!HOME.test(address));
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all.filter(({ family }) => family === 'IPv4').map(({ address }) => ({ address, name })),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** No name is looked up, and an address that the internet could reach is never taken unasked. */
export function addressFor(wanted: string | undefined, own = ownAddresses().map(({ address }) => address)): string {
  if (wanted === undefined) return own.find((address) => HOME.test(address)) ?? LOOPBACK;
  const address = fold(wanted) === 'localhost' ? LOOPBACK : wanted.trim();
  if (own.includes(address)) return address;
  throw new InvalidInput(`${quoted(wanted)} is not an address of this computer. Choose ${listOf(own, 'or')}.`);
}
