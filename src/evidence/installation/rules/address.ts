/** An address as people type it, with or without its scheme. */
export function addressOf(text: string | undefined): URL | undefined {
  const typed = text?.trim().replace(/\/\/[^/@]{0,2000}@/, '//');
  if (!typed) return undefined;
  const whole = typed.includes('://') ? typed : `http://${typed}`;
  return URL.canParse(whole) ? new URL(whole) : undefined;
}

export function isLoopback(host: string): boolean {
  const plain = host.toLowerCase().replace(/%[\w.-]+|[[\]]/g, '');
  return /^(?:(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|(?:0:){7}1|localhost6?(?:\.localdomain)?|ip6-(?:localhost|loopback))$/.test(
    plain,
  );
}

/** Whether an address is known to be another server's than the setup's. */
export function isElsewhere(url: string | undefined, server: string | undefined): boolean {
  const [theirs, ours] = [addressOf(url), addressOf(server)];
  if (!theirs || !ours || /[${]/.test(theirs.hostname)) return false;
  const sameHost = theirs.hostname === ours.hostname || (isLoopback(theirs.hostname) && isLoopback(ours.hostname));
  return !sameHost || theirs.port !== ours.port;
}
