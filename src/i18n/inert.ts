/** Shows direction overrides instead of obeying them, so that nobody's text can reorder the words around it. */
export function inert(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '\ufffd');
}
