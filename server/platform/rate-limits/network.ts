import ipaddr from "ipaddr.js";

/** One subscriber's network: an IPv4 address, or the /64 within which IPv6 ones rotate. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}
