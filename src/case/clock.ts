/** An ISO instant in the device's own offset, so that its first ten characters are today's date here. */
export function localInstant(now: Date): string {
  const offset = -now.getTimezoneOffset();
  const wall = new Date(now.getTime() + offset * 60_000).toISOString().slice(0, 19);
  const distance = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return `${wall}${offset < 0 ? '-' : '+'}${distance}`;
}

export function localDay(now: Date): string {
  return localInstant(now).slice(0, 10);
}
