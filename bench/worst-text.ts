export const repeated =
  (unit: string, start = '') =>
  (size: number): string =>
    (start + unit.repeat(Math.ceil(size / unit.length))).slice(0, size);

/** Every unit differs, so that nothing can be remembered from one to the next. */
const numbered =
  (unit: (id: string) => string) =>
  (size: number): string => {
    let text = '';
    for (let count = 1; text.length < size; count++) text += unit((Math.imul(count, 0x9e3779b1) >>> 0).toString(36));
    return text.slice(0, size);
  };

const segment = (value: object): string => btoa(JSON.stringify(value)).replaceAll('=', '');

/** Texts built to make redaction or a reader slow, each of the size that is asked for, in characters. */
export const worstTexts: Record<string, (size: number) => string> = {
  'one letter': repeated('a'),
  spaces: repeated(' ', 'password'),
  'empty lines': repeated('\n', 'token:'),
  'carriage returns': repeated('\r'),
  backslashes: repeated('\\', 'password="'),
  'mail quoting': repeated('> '),
  'unfinished colour codes': repeated('\x1b[1;'),
  'names without values': repeated('password='),
  'weak names': repeated('code:'),
  'names in sentences': repeated('token: a b '),
  'unclosed quotes': repeated('secret=“a key=\\"b '),
  'one endless value': repeated('code:"', 'key='),
  'unclosed variables': repeated('${TOKEN:-'),
  'cues in prose': repeated('la password è '),
  flags: repeated('mysql --token -u '),
  schemes: repeated('Bearer '),
  cookies: repeated('a=b; ', 'Cookie: '),
  'cookie names': repeated('cookie: '),
  'unfinished addresses': repeated('a://b:'),
  'one long address': repeated('/aB3dE5gH7jK9', 'https://example.com/mcp'),
  'percent escapes': repeated('%3Dkey%253D'),
  'unfinished keys': repeated('-----BEGIN PRIVATE KEY-----\n'),
  'keys in comments': repeated('Comment: -----BEGIN PRIVATE KEY-----\n'),
  'unfinished JWTs': repeated('eyJa.'),
  'one wrapped token': repeated('aB3dE5gH7jK9mN1pQ2sT4v\n> ', 'Authorization: Bearer '),
  'unfinished placeholders': repeated('[jwt-1;aud=a'),
  placeholders: numbered((id) => `token=[secret-${id.length}] `),
  'different secrets': numbered((id) => `token=A1${id}\n`),
  'different escaped secrets': numbered((id) => `pw=${id}/${id}%20${id}"é\n`),
  'different secrets in prose': numbered((id) => `pw ${id}1 ${id}2 ${id}3 ${id}4 `),
  'a list of secrets': (size) => `tokens: [${numbered((id) => `"${id}A1",`)(size - 9)}`,
  'the shortest secrets': repeated('pw=a\n'),
  'quoted secrets': repeated('pw: "a",'),
  'escaped secrets': repeated('pw%3Da1%26'),
  PINs: repeated('pin 1234 '),
  // One secret is enough to have the whole text read a second time.
  'cues after a secret': repeated('pw key ', 'token=A1b2c3d4\n'),
  'long sentences after a secret': repeated(`pw ${'word '.repeat(20)}`, 'token=A1b2c3d4\n'),
  'a column of passwords': numbered((id) => `user;password\na;${id}\n`),
  'different names': numbered((id) => `${id}_key_name=1\n`),
  'different JWTs': numbered((id) => `${segment({ alg: 'none' })}.${segment({ sub: id, aud: 'a' })}.${id}\n`),
  'a secret that nearly repeats': repeated(`${'a1'.repeat(200)} `, `token=${'a1'.repeat(201)}\n`),
  'open brackets': repeated('['),
  'open objects': repeated('{"a":'),
  'tool lists': numbered((id) => `{"tools":[{"name":"delete_${id}","inputSchema":{}}]}\n`),
  'server configurations': numbered((id) => `"${id}":{"command":"npx","args":["-y","${id}"]},\n`),
  'TOML tables': numbered((id) => `[mcp_servers.${id}]\ncommand = "npx"\n`),
  'HTTP exchanges': repeated('> POST /mcp HTTP/1.1\n> Host: example.com\n>\n< HTTP/1.1 401 Unauthorized\n<\n'),
  'curl commands': repeated("$ curl -i https://example.com/mcp -H 'Origin: a' \\\n"),
  'package trees': numbered((id) => `│ ├── @modelcontextprotocol/sdk@1.${id.length}.0\n├─┬ ${id}@1.0.0\n`),
  records: repeated('{"value":"a"},'),
  'flags with values': repeated('-u a -p '),
  'names with further steps': repeated('token.a[1].b'),
  'pairs for a store of secrets': repeated(`secrets set ${'a=b '.repeat(20)}`),
  'users after flags': repeated('-x a:b:c:d:e:f '),
  'flags that mark a secret': repeated('set a --secret -a\n'),
  'typed records': repeated('"text": "a", "data": {"value": '),
  'known programs': repeated('snmpget -x ldapadd -y zip '),
  'logged logins': repeated('> a1 LOGIN a\nPASS a\nauth=a:1 '),
  'words like passwords': numbered((id) => `Aaa_${id}1! Bbb-${id.length}-${id.replace(/\d/g, 'c')} `),
  'lists in marked records': repeated('{"secret":true,"value":["a","b"]},'),
  'records that never open': repeated('"value":[}'),
  'carets twice': repeated(' ^^^"a^^^" ^\n\n', 'curl'),
  'secrets under every escape': numbered((id) => `""pw"":""${id}%20a&quot;\n`),
  'quotes without end': repeated('^`"\'', '""a'),
  'marked rows': (size) => `name,value,secret${numbered((id) => `\na,${id},true`)(size - 17)}`,
  'headings of marked rows': repeated('value,secret\n\n'),
  'headings that name no secret': numbered((id) => `a;spin${id.replace(/\d/g, 'x')}\n`),
  'wide tables': repeated(`a${';pw'.repeat(40)}\n${'b1;'.repeat(40)}\n`),
  'the shortest marked rows': repeated(';a;x\n', 'a;value;secret\n'),
  'rows of an INSERT': repeated('(a,b),', '(a,pw) VALUES '),
  'marked elements': repeated('<value>a</value><b>'),
  'arguments on lines': repeated('sqlcmd\n-a\n-b\n-c\n-d\n-e\n-f\n'),
  'arguments between commas': repeated('sqlcmd,-a,b,-u,-d,e,-f,g,'),
  'commas in an argument': repeated(`sqlcmd ${'a,'.repeat(40)} `),
  decorators: repeated('@secure() '),
  'elements that never opened': repeated('password> '),
  'keys that never opened': repeated('key>'),
  'flags in a sentence': repeated('-p, a, -p, '),
  'labels with a stray quote': repeated('Password:Sole" '),
  'names between doubled quotes': repeated('"Erp:Password::Password"'),
  'names between commas': repeated('-KeyKey,Key,Key,'),
  'escaped cues after a secret': repeated('key "', '{""a token=A1b2c3d4 '),
  'users without a break': repeated('[-u'),
  'options before a subcommand': repeated('mc","-mc","'),
  'a program among its own arguments': repeated('"mysql, '),
  'numbered names without a break': repeated('passwords[1]=sole'),
  'flags between commas': repeated(`htpasswd -b ${'-b,'.repeat(40)}`),
  'unclosed CDATA': repeated('<pw><![CDATA[a'),
  directives: repeated('a_password missing\n'),
  'maps by user': (size) => `api_keys = {${numbered((id) => `\n a = "${id}"`)(size - 12)}`,
  carets: repeated(' ^"^%^22', 'curl'),
  'short sentences in a tool': (size) =>
    `{"tools":[{"name":"a","inputSchema":{},"description":"${numbered((id) => `do not ${id}. `)(size - 60)}"}]}`,
  'the shortest words in a tool': (size) =>
    `{"tools":[{"name":"a","inputSchema":{},"description":"${repeated('è è è è è è. ')(size - 60)}"}]}`,
  'HAR entries': numbered(
    (id) => `{"request":{"url":"https://${id}.example/mcp","headers":[]},"response":{"status":200}}\n`,
  ),
  'calls by many users': numbered(
    (id) =>
      `$ curl -i https://a.example/mcp -H "Authorization: Bearer $${id}" -d '{"method":"tools/call","params":{"name":"send","arguments":{"id":1}}}'\nHTTP/2 200\n\n{"result":{"id":"${id}"}}\n`,
  ),
  'commands of other clients': repeated(`$ wget ${'-a '.repeat(150)}\n`),
  'listening sockets': repeated('LISTEN 0 511 0.0.0.0:3000 0.0.0.0:*\n'),
};
