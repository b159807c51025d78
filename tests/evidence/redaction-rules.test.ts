import { describe, expect, test } from 'vitest';
import { findSecrets } from '../../src/evidence/redaction/find';
import { RULES } from '../../src/evidence/redaction/rules';
import { replaceSpans, textOf } from '../../src/evidence/redaction/span';
import { BEGINNING_RULES } from '../../src/evidence/redaction/typed';

describe.each([...RULES, ...BEGINNING_RULES].map((rule) => [rule.name, rule]))('the rule for %s', (_, rule) => {
  const marked = (text, rules) => replaceSpans(text, findSecrets(text, rules), (span) => `⟦${textOf(text, span)}⟧`);
  const unmarked = (example) => example.replace(/[⟦⟧]/g, '');

  test('takes what its examples mark, and no other rule takes more from them', () => {
    expect(rule.examples.join()).toContain('⟦');
    expect(rule.examples.map((example) => marked(unmarked(example), [rule]))).toEqual(rule.examples);
    expect(rule.examples.map((example) => marked(unmarked(example), [...RULES, rule]))).toEqual(rule.examples);
  });
});
