import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worstTexts } from '../../bench/worst-text';
import vendors from '../../content/redaction/vendors.json';
import { decodeText } from '../../src/evidence/decode';
import { PLACEHOLDER, readPlaceholder } from '../../src/evidence/placeholder';
import { redact } from '../../src/evidence/redact';
import { searchFor } from '../../src/evidence/redaction/search';
import { merge } from '../../src/evidence/redaction/span';
import { HARMLESS, PLACES } from './redaction-samples';

const clean = (text, also?) => redact(text, also).text;
const segment = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const SIGNATURE = 'QaoDE_dTJNEXMHJXOOKGg0UHyISEKoEk4IlU27BNDx3Rn2EAqkd4nZwWHum4RUFZQavMOTrFfLrXeiePdkCwyv';
const CLAIMS = {
  iss: 'https://login.example.com',
  aud: ['https://mcp.example.com/mcp', 'crm'],
  sub: 'anna',
  exp: 1798,
};
const jwt = (claims) => `${segment({ alg: 'ES256', typ: 'JWT' })}.${segment(claims)}.${SIGNATURE}`;
const wrap = (text, width, prefix) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(`\n${prefix}`);

const pastes = ['', 'misread/'].flatMap((folder) => {
  const read = (name) => decodeText(readFileSync(new URL(`pastes/${folder}${name}`, import.meta.url)));
  return Object.entries(JSON.parse(read('expected.json'))).map(([name, label]) => ({
    ...label,
    name,
    pasted: read(name),
  }));
});

describe('the pastes', () => {
  const saves = {
    'as they are': (text) => Buffer.from(text),
    'with a byte order mark and CRLF': (text) => Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`),
    'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    'quoted in a mail': (text) => Buffer.from(text.replace(/^/gm, '> ')),
    'inside a JSON string': (text) => Buffer.from(JSON.stringify({ output: text })),
  };
  test.each(Object.entries(saves))('lose every secret and keep what readers need, %s', (_, save) => {
    expect(pastes.length).toBeGreaterThanOrEqual(92);
    for (const { name, pasted, secrets = [], keep = [], server } of pastes) {
      const { text, count } = redact(decodeText(save(pasted)));
      for (const secret of secrets) expect(text, name).not.toContain(secret);
      for (const kept of keep) expect(text, name).toContain(kept);
      // A few pastes hold a made-up key or a tenant, which their labels leave open.
      if (secrets.length > 0 || !server) expect(count > 0, name).toBe(secrets.length > 0);
      expect(redact(text), name).toEqual({ text, count: 0 });
    }
  });
});

describe('a secret', () => {
  test.each(['pulumi config set --secret erp:accesso §', 'echo "##vso[task.setvariable variable=erp;issecret=true]§"'])(
    'goes when its marker also reads as a name, in %j',
    (place) => expect(clean(place.replace('§', 'girasole'))).not.toContain('girasole'),
  );

  test.each(PLACES)('goes, and nothing else does, in %j', (place) => {
    for (const secret of ['FAKE-prova-1234-abcd', '9f86d081884c7d659a2feaa0c55ad015', 'Natale2026'])
      expect(clean(place.replace('§', secret))).toBe(place.replace('§', '[secret-1]'));
  });

  test.each([
    ['DB_PASSWORD=two words here\nA=1', 'DB_PASSWORD=[secret-1]\nA=1'],
    ['db:\n  password: correct horse battery', 'db:\n  password: [secret-1]'],
    ['Server=db;Password=my pass;Pooling=true', 'Server=db;Password=[secret-1];Pooling=true'],
    ['Server=db;Password=secret;', 'Server=db;Password=[secret-1];'],
    ['Uid=sa;Pwd={a;b1};A=1', 'Uid=sa;Pwd=[secret-1];A=1'],
    ['{"password":"a\\"b, c\\\\","n":1}', '{"password":"[secret-1]","n":1}'],
    ["password: 'l''albero'", "password: '[secret-1]'"],
    ['postgres://app:p@ss#w0rd@db/erp', 'postgres://app:[secret-1]@db/erp'],
    ['postgres://app:a/b+c1@db/erp', 'postgres://app:[secret-1]@db/erp'],
    ['password=Pa(ss)w0rd&x=1', 'password=[secret-1]&x=1'],
    ['la password è margherita', 'la password è [secret-1]'],
    ['Utente: mario\nPassword: Sole Mare\nGrazie', 'Utente: mario\nPassword: [secret-1]\nGrazie'],
    ['DB_PASSWORD=$Milano1', 'DB_PASSWORD=[secret-1]'],
    ['PASSWORD=ciao(mondo)', 'PASSWORD=[secret-1]'],
    ['the password is [secret-1]Kx99ab', 'the password is [secret-1][secret-2]'],
    ['postgres://admin:Hunt3rKx99', 'postgres://admin:[secret-1]'],
    ['postgres://admin:Hunt3rKx99@', 'postgres://admin:[secret-1]@'],
    ['La password è girasole.', 'La password è [secret-1].'],
    ['la password è Natale e non scade', 'la password è [secret-1] e non scade'],
    ['The password is "open sesame", as agreed', 'The password is "[secret-1]", as agreed'],
    ['password di prova: P4ssw0rd!', 'password di prova: [secret-1]'],
    ['con password Admin@2026 e utente mario', 'con password [secret-1] e utente mario'],
    ['utente mario, password girasole', 'utente mario, password [secret-1]'],
    ['"A=b;Password=my pass"', '"A=b;Password=[secret-1]"'],
    ['A_PASSWORD=$uper$ecret1', 'A_PASSWORD=[secret-1]'],
    ['TOKEN=abc-123-def\nS256', 'TOKEN=[secret-1]\nS256'],
    ['la password da Inverno25! a estate26 ieri', 'la password da [secret-1] a [secret-2] ieri'],
    ['I set the password to correct-horse-battery for now', 'I set the password to [secret-1] for now'],
    ['La chiave è apriti-sesamo-subito', 'La chiave è [secret-1]'],
    ['la password è Office2026', 'la password è [secret-1]'],
    ['la password è #2026Estate', 'la password è [secret-1]'],
    ['password: 12.05.1978', 'password: [secret-1]'],
    ['admin / Estate2026! oppure root (Radice!26)', 'admin / [secret-1] oppure root ([secret-2])'],
    ['mongodb+srv://mcp:P@ss/word#26@db.example.com/erp', 'mongodb+srv://mcp:[secret-1]@db.example.com/erp'],
    ['postgresql://mcp:2026/Estate@db/erp', 'postgresql://mcp:[secret-1]@db/erp'],
    ['https://example.com/docs/q7Zk2mVx9RtB4nLw8YcH3sDf/mcp', 'https://example.com/docs/[secret-1]/mcp'],
    [
      'a;password;b\nx;uno;y\na;b;password;c\nx;y;due;z',
      'a;password;b\nx;[secret-1];y\na;b;password;c\nx;y;[secret-2];z',
    ],
    ['Il PIN è 4821.', 'Il PIN è [secret-1].'],
    ['Cookie: a=one1; b="two2"', 'Cookie: a=[secret-1]; b=[secret-2]'],
    ['https://hooks.example.com/3f2504e0-4f89-41d3-9a0c-0305e82c3301/sse', 'https://hooks.example.com/[secret-1]/sse'],
    [`found ghp_${'a1B2'.repeat(9)} in the log`, 'found [secret-1] in the log'],
    [`AKIA${'EXAMPLE0'.repeat(2)}`, '[secret-1]'],
    ['"ERP": "q7Zk2mVx9RtB4nLw8YcH3sDf"', '"ERP": "[secret-1]"'],
    ['Authorization: \x1b[1mBearer\x1b[0m ab\x1b[31mc123\r\nA: b\r', 'Authorization: Bearer [secret-1]\nA: b\n'],
    ['Authorization:\xa0Bearer\xa0abc\u200b123', 'Authorization:\xa0Bearer\xa0[secret-1]'],
    [
      '> Authorization: Bearer q7Zk2mVx9RtB\n> 4nLw8YcH3sDf\n> Host: a',
      '> Authorization: Bearer [secret-1]\n> Host: a',
    ],
  ])('is taken whole from %j', (text, redacted) => expect(clean(text)).toBe(redacted));

  test('goes whole however long it is', () => {
    expect(clean(`token=${'a1,'.repeat(100_000)}z next`)).toBe('token=[secret-1] next');
  });

  test('found once is removed wherever else it stands, however it is escaped', () => {
    expect(clean('PASSWORD="a b@c/1"\nsent a%20b%40c%2F1, then a b@c/1')).toBe(
      'PASSWORD="[secret-1]"\nsent [secret-1], then [secret-1]',
    );
    expect(clean(`Authorization: Basic ${btoa('mario:girasole')}\ntried girasole`)).not.toContain('girasole');
  });

  test('that is a default password leaves packages and scopes of that name alone', () => {
    const rest = '\nnpx server-postgres postgres://db scope=admin';
    expect(clean(`A_PASSWORD=postgres\nB_PASSWORD=admin${rest}`)).toBe(
      `A_PASSWORD=[secret-1]\nB_PASSWORD=[secret-2]${rest}`,
    );
  });

  test('keeps its number, and takes none that the text already uses', () => {
    expect(redact('token=[secret-1] token=abc123 token=xyz789 token=abc123')).toEqual({
      text: 'token=[secret-1] token=[secret-2] token=[secret-3] token=[secret-2]',
      count: 3,
    });
  });

  test.each(['1.2.3', '12.5.Roma', 'v2', 'auto', 'self.mario', '(sole)', 'expired', '$uperman'])(
    'under a name that says so is not excused by looking like %j',
    (secret) => {
      for (const place of ['DB_PASSWORD=§', 'PASSWORD_SERVER=§', '{"ERP_SECRET": "§"}', 'erp --password §'])
        expect(clean(place.replace('§', secret))).toBe(place.replace('§', '[secret-1]'));
    },
  );

  test.each(Object.entries(vendors))('of %s is known by its start alone', (_, prefixes) => {
    for (const prefix of prefixes)
      expect(clean(`con ${prefix}${'0123456789abcdef'.repeat(2)}.`)).toBe('con [secret-1].');
  });

  test('on one line moves no line', () => {
    for (const place of PLACES)
      expect(clean(place.replace('§', 'Natale2026')).split('\n')).toHaveLength(place.split('\n').length);
  });
});

test('a tool’s description loses only what is certain to be a secret', () => {
  const list = (key) =>
    JSON.stringify({ tools: [{ name: 'a', description: `The token is ERC20Votes. Try API_KEY=${key}` }] });
  expect(clean(list('abc123'))).toBe(list('[secret-1]'));
});

test.each(HARMLESS)('nothing is taken from %j', (text) => expect(redact(text)).toEqual({ text, count: 0 }));

describe('a private key', () => {
  const pem = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).trim();
  test.each([
    ['in a file', `a\n${pem}\nb`, 'a\n[secret-1]\nb'],
    ['in JSON', JSON.stringify({ private_key: pem, a: 1 }), '{"private_key":"[secret-1]","a":1}'],
    ['in a variable', `KEY="${pem}"\nA=1`, 'KEY="[secret-1]"\nA=1'],
    ['in a mail', pem.replace(/^/gm, '> '), '> [secret-1]'],
    ['on one line', pem.replaceAll('\n', ' '), '[secret-1]'],
    ['cut short', `${pem.split('\n-')[0]}\nand so on, as you see`, '[secret-1]\nand so on, as you see'],
  ])('goes whole %s', (_, text, redacted) => expect(clean(text)).toBe(redacted));
});

describe('a JWT', () => {
  test('keeps its issuer, audiences, subject and expiry, and no other claim', () => {
    const text = clean(jwt({ ...CLAIMS, email: 'anna@example.com' }));
    expect(readPlaceholder(text)).toEqual({ number: 1, claims: CLAIMS });
    expect(text).not.toContain('anna@');
  });

  test('is read whole wherever a mail has wrapped it', () => {
    const line = `Authorization: Bearer ${jwt(CLAIMS)}`;
    for (let width = 30; width < 130; width++)
      for (const prefix of ['', '> ', '    '])
        expect(clean(`${wrap(line, width, prefix)}\nAccept: */*\nSaluti`), `${width}`).toBe(
          `${clean(line)}\nAccept: */*\nSaluti`,
        );
  });

  test('does not swallow the word or the token on the next line', () => {
    const [first, second] = [jwt(CLAIMS), jwt({ sub: 'bruno' }).replace(/.$/, '0')];
    expect(clean(`${first}\n${second}\nGrazie`)).toBe(`${clean(first)}\n[jwt-2;sub=bruno]\nGrazie`);
  });

  test('keeps the traces of editing, and nothing of the signature', () => {
    const signature = 'q7Zx0Kp3Vw9Lm2Bt6Rj8Hc4Fd1Gy5Ns-Xu_QaWzEkTo';
    const token = (alg, sub) => `${segment({ alg })}.${segment({ sub })}.${signature}`;
    const text = clean(`${token('HS256', 'anna')} ${token('none', 'dino')}`);
    expect(text).toBe('[jwt-1;sub=anna;alg=HS256;sig=shared] [jwt-2;sub=dino;alg=none;sig=shared]');
    expect(clean(text, ['nowhere'])).toBe(text);
    expect(clean(`${token('HS256', 'anna')} ${token('HS256', 'anna')}`)).toBe('[jwt-1;sub=anna] [jwt-1;sub=anna]');
  });

  test('keeps its client only beside a token that another client got for the same audience', () => {
    const both = (one, other) => clean(`${jwt({ aud: 'erp', ...one })} ${jwt({ aud: 'erp', sub: 'b', ...other })}`);
    const told = both({ azp: 'desk' }, { client_id: 'web' });
    expect(told.match(/client=\w+/g)).toEqual(['client=desk', 'client=web']);
    expect(clean(told, ['nowhere'])).toBe(told);
    expect(both({ azp: 'desk' }, { azp: 'desk' })).not.toContain('client=');
    expect(both({ azp: 'desk' }, { azp: 'web', aud: 'crm' })).not.toContain('client=');
    expect(both({ azp: 'desk' }, { azp: 'robot', sub: 'robot@clients' })).not.toContain('client=');
  });

  test('keeps only a scope that may open everything', () => {
    expect(clean(jwt({ scope: 'openid erp:read erp:*' }))).toBe('[jwt-1;scope=erp:%2A]');
    expect(clean(jwt({ scp: ['Erp.Read', 'Erp.Admin'] }))).toBe('[jwt-1;scope=Erp.Admin]');
    expect(clean(jwt({ scope: 'openid erp:read' }))).toBe('[jwt-1]');
  });

  test('keeps its start only where that may be later than its issue', () => {
    expect(readPlaceholder(clean(jwt({ iat: 1000, nbf: 1900 }))).claims.nbf).toBe(1900);
    expect(clean(jwt({ nbf: 1900, exp: 2000 }))).toBe('[jwt-1;exp=2000;nbf=1900]');
    expect(clean(jwt({ iat: 1000, nbf: 1000, exp: 2000 }))).toBe('[jwt-1;exp=2000]');
  });

  test.each([
    [{ at_hash: 'a' }, 'id'],
    [{ token_use: 'id' }, 'id'],
    [{ typ: 'Refresh' }, 'refresh'],
    [{ cnf: { jkt: 'a' } }, 'bound'],
    [{ typ: 'Bearer', nonce: 'a' }, undefined],
  ])('with %j keeps its use, %s', (claims, use) => expect(readPlaceholder(clean(jwt(claims))).claims.use).toBe(use));

  test('shows that it was cut short, beside a whole one of the same key', () => {
    const text = clean(`${jwt({ sub: 'anna' })} ${jwt({ sub: 'dino' }).slice(0, -9)}`);
    expect(text).toBe('[jwt-1;sub=anna] [jwt-2;sub=dino;sig=cut]');
    expect(readPlaceholder(text.split(' ')[1]).claims.sig).toBe('cut');
  });

  test('cannot break out of its placeholder, whatever its claims say', () => {
    const sub = '"] ;aud=https://mcp.example.com\n&aud=x';
    const text = clean(JSON.stringify({ a: jwt({ sub }) }));
    expect(readPlaceholder(JSON.parse(text).a).claims).toMatchObject({ sub, aud: [] });
  });

  test('shows no claims when its audiences cannot all be kept', () => {
    expect(clean(jwt({ aud: Array.from({ length: 50 }, (_, index) => `a${index}`) }))).toBe('[secret-1]');
  });

  test('does not repeat a key that stands in the address', () => {
    const address = 'https://mcp.example.com/s/q7Zk2mVx9RtB4nLw8YcH3sDf/mcp';
    const [shown, token] = clean(`${address} ${jwt({ aud: address })}`).split(' ');
    expect(readPlaceholder(token).claims.aud).toEqual([shown]);
    expect(shown + clean(jwt({ aud: address }))).not.toContain('q7Zk');
  });
});

describe('what the person masks', () => {
  test('goes everywhere, as literal text', () => {
    expect(redact('Rossi (srl) e Rossi (srl).', ['Rossi (srl)', ''])).toEqual({
      text: '[secret-1] e [secret-1].',
      count: 2,
    });
  });

  test('goes from the claims of a JWT, redacted already or not', () => {
    for (const text of [jwt(CLAIMS), clean(jwt(CLAIMS))]) {
      expect(clean(text, ['anna'])).not.toContain('anna');
      expect(readPlaceholder(clean(text, ['anna'])).claims.aud).toEqual(CLAIMS.aud);
    }
  });

  test('may be copied from the preview, placeholders and all', () => {
    expect(clean('token=abc123 tail', ['[secret-1] tail'])).toBe('token=[secret-1][secret-2]');
  });

  test('never breaks a placeholder', () => {
    expect(clean('token=abc123', ['secret', '1]'])).toBe('token=[secret-1]');
  });
});

describe('for any text', () => {
  const options = { seed: 3, numRuns: 400 };
  const pieces = [...PLACES, ...HARMLESS].flatMap((sample) => sample.split(/(?=[ "=:])/));
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom('\n', '\\', '"', '%3D', '[secret-1]', 'q7Zk2mVx9RtB4nLw8YcH3sDf', jwt(CLAIMS), '\ud800'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const jumble = fc
    .array(piece, { maxLength: 40, size: 'max' })
    .map((parts) => parts.join('').replaceAll('§', 'Abc12345'));
  const secret = fc.stringMatching(/^[A-Za-z][A-Za-z0-9]{5,20}[0-9][A-Z][a-z0-9]{4,20}$/);

  test('redacting twice changes nothing', async () => {
    await fc.assert(
      fc.property(jumble, (text) => {
        const once = clean(text);
        expect(redact(once)).toEqual({ text: once, count: 0 });
      }),
      options,
    );
  });

  test('a secret planted among other lines is gone', async () => {
    const around = fc.constantFrom(...HARMLESS);
    await fc.assert(
      fc.property(around, fc.constantFrom(...PLACES), secret, around, (above, place, planted, below) => {
        expect(clean([above, place.replace('§', planted), below].join('\n'))).not.toContain(planted);
      }),
      options,
    );
  });

  test('the search for copies finds what looking for each word in turn finds', async () => {
    const letters = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'è'), minLength: 1, maxLength });
    await fc.assert(
      fc.property(fc.array(letters(6)), fc.array(letters(9)), (words, parts) => {
        const text = parts.join('');
        const spans = words.flatMap((word) =>
          [...text].flatMap((_, at) => (text.startsWith(word, at) ? [{ start: at, end: at + word.length }] : [])),
        );
        expect(merge(searchFor(words)(text))).toEqual(merge(spans));
        const known = () =>
          Array.from(text.matchAll(/a[ab]*/g), ({ 0: run, index }) => ({ start: index, end: index + run.length }));
        expect(merge([...known(), ...searchFor(words)(text, known())])).toEqual(merge([...known(), ...spans]));
      }),
      options,
    );
  });

  test('JSON stays JSON, and a password in it goes whatever its characters', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.nat(2), (noise, depth) => {
        let text = JSON.stringify({ password: `x1${noise}Z9`, user: 'anna' });
        for (let level = 0; level < depth; level++) text = JSON.stringify({ text });
        let value = JSON.parse(clean(text));
        for (let level = 0; level < depth; level++) value = JSON.parse(value.text);
        expect(value).toEqual({ password: expect.stringMatching(`^${PLACEHOLDER.source}$`), user: 'anna' });
      }),
      options,
    );
  });

  test('JSON keeps its structure, whatever stands in its strings and under whatever names', async () => {
    const name = fc.constantFrom('password', 'pin', 'args', 'value', 'name', 'cookie', 'token: ', "pw='", 'tools');
    const leaf = fc.oneof(jumble, name, fc.integer());
    const member = fc.oneof(leaf, fc.array(leaf, { maxLength: 3 }), fc.dictionary(name, leaf, { maxKeys: 3 }));
    await fc.assert(
      fc.property(fc.array(member, { maxLength: 3 }), fc.nat(2), (members, indent) => {
        expect(JSON.parse(clean(JSON.stringify(members, null, indent)))).toHaveLength(members.length);
      }),
      options,
    );
    expect(clean('{"pin": 482100, "port": 80}')).toBe('{"pin": "[secret-1]", "port": 80}');
  });

  test.each(Object.entries(worstTexts))('the hostile text "%s" settles', (_, make) => {
    const once = clean(make(20_000));
    expect(clean(once)).toBe(once);
  });
});

test.each(['Finta123', 'Falsa12345', 'NotTest1'])('%s is a password, though its word means "wrong"', (password) => {
  expect(redact(`DB_PASSWORD=${password}`).text).toBe('DB_PASSWORD=[secret-1]');
});
