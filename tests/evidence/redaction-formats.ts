// The many ways in which people and programs write the same thing. Each is a function that writes it.

/** Where a password stands, before any escaping. */
export const PLACES = {
  JSON: (secret) => JSON.stringify({ user: 'mario', password: secret, db: 'erp' }),
  'an environment in JSON': (secret) =>
    JSON.stringify({ env: { ERP_PASSWORD_PROD: secret } }, null, 1).replace(/\n/g, ''),
  'a key in JSON': (secret) => JSON.stringify({ apiKey: secret.replace(/ /g, '_') }),
  'a flag': (secret) => `erp-mcp --user mario --password "${secret}" --db erp`,
  'a flag with =': (secret) => `erp-mcp --password="${secret}" --db erp`,
  '-p': (secret) => `erp-mcp -u mario -p "${secret}" --db erp`,
  '-u': (secret) => `curl -u "mario:${secret}" https://a.example`,
  'a list of arguments': (secret) => JSON.stringify(['--password', secret, '--db', 'erp']),
  'a quoted variable': (secret) => `docker run -e "DB_PASSWORD=${secret}" erp`,
  'a connection string': (secret) => `"Server=db;User Id=sa;Password=${secret};Encrypt=true"`,
  'a marked record': (secret) => JSON.stringify({ name: 'erp', value: secret, sensitive: true }),
  'single quotes': (secret) => `erp-mcp --password '${secret}' --db erp`,
  'a header': (secret) => `curl -H "X-Api-Key: ${secret.replace(/ /g, '_')}" https://a.example`,
  XML: (secret) => `<add key="DbPassword" value="${secret}" />`,
};

/** What a shell or a format does to a text that it carries. */
export const ESCAPES = {
  JSON: (text) => `{"log":${JSON.stringify(text)}}`,
  'Copy as cURL (cmd)': (text) =>
    `run ^"${text
      .replace(/\\/g, '\\\\')
      .replace(/"/g, '\\"')
      .replace(/[^a-zA-Z0-9\s_\-:=+~'/.,?;()*`]/g, '^$&')}^"`,
  carets: (text) => `cmd /c ${text.replace(/[()%!^"<>&|]/g, '^$&')}`,
  'carets before spaces too': (text) =>
    `cmd /c ^"${text.replace(/"/g, '\\"').replace(/[()\][%!^"`<>&|;, *?]/g, '^$&')}^"`,
  backticks: (text) => `$c = "${text.replace(/[`"$]/g, '`$&')}"`,
  'doubled quotes': (text) => `run "${text.replace(/"/g, '""')}"`,
  'tripled quotes': (text) => `run "${text.replace(/"/g, '"""')}"`,
  'doubled single quotes': (text) => `$c = '${text.replace(/'/g, "''")}'`,
  'sh in single quotes': (text) => `sh -c '${text.replace(/'/g, "'\\''")}'`,
  'sh in double quotes': (text) => `sh -c "${text.replace(/[\\"$`]/g, '\\$&')}"`,
  XML: (text) =>
    `<Arguments>${text.replace(/&/g, '&amp;').replace(/"/g, '&quot;').replace(/</g, '&lt;').replace(/>/g, '&gt;')}</Arguments>`,
  'an address': (text) => `https://a.example/i?c=${encodeURIComponent(text)}`,
  'JSON as .NET writes it': (text) =>
    `{"log":"${JSON.stringify(text).slice(1, -1).replace(/\\"/g, '\\u0022').replace(/'/g, '\\u0027').replace(/&/g, '\\u0026')}"}`,
  Python: (text) => `b'${text.replace(/[\\']/g, '\\$&')}'`,
};

/** A name with its value. */
export const SETTINGS = {
  '.env': (name, value) => `${name}=${value}`,
  export: (name, value) => `export ${name}="${value}"`,
  cmd: (name, value) => `set "${name}=${value}"`,
  PowerShell: (name, value) => `$env:${name} = '${value}'`,
  JSON: (name, value) => JSON.stringify({ [name]: value }),
  YAML: (name, value) => `erp:\n  ${name}: ${value}\n  host: db`,
  'YAML at the top': (name, value) => `${name}: ${value}\nhost: db`,
  TOML: (name, value) => `[erp]\n${name} = "${value}"`,
  INI: (name, value) => `[erp]\n${name} = ${value}\nhost = db`,
  'an XML attribute': (name, value) => `<erp ${name}="${value}" host="db"/>`,
  'an XML element': (name, value) => `<${name}>${value}</${name}>`,
  'a Python object': (name, value) => `Settings(host='db', ${name}='${value}')`,
  'a Python dict': (name, value) => `{'${name}': '${value}', 'host': 'db'}`,
  JavaScript: (name, value) => `{ host: 'db', ${name}: '${value}' }`,
  PHP: (name, value) => `  '${name}' => '${value}',`,
  print_r: (name, value) => `Array\n(\n    [${name}] => ${value}\n    [host] => db\n)`,
  var_dump: (name, value) => `  ["${name}"]=>\n  string(8) "${value}"`,
  Ruby: (name, value) => `{:${name}=>"${value}"}`,
  'a Go struct': (name, value) => `&{Host:db ${name}:${value} Port:5432}`,
  'a Go map': (name, value) => `map[host:db ${name}:${value}]`,
  'a Java object': (name, value) => `Config{host=db, ${name}=${value}, port=5432}`,
  Rust: (name, value) => `Config { host: "db", ${name}: Some("${value}") }`,
  'Format-List': (name, value) => `Host       : db\n${name} : ${value}`,
  'a PowerShell hashtable': (name, value) => `@{Host=db; ${name}=${value}; Port=1}`,
  'Format-Table': (name, value) => `Name      Value\n----      -----\n${name}      ${value}\nHost      db`,
  'a listed name and value': (name, value) => `Name  : ${name}\nValue : ${value}`,
  Kubernetes: (name, value) => `- name: ${name}\n  value: "${value}"`,
  'a YAML flow mapping': (name, value) => `- {name: ${name}, value: ${value}}`,
  'a key and a value': (name, value) => JSON.stringify({ Key: name, Value: value }),
  CloudFormation: (name, value) => JSON.stringify({ ParameterKey: name, ParameterValue: value }),
  'parameters of the AWS command': (name, value) => `--parameters ParameterKey=${name},ParameterValue="${value}"`,
  'a flag': (name, value) => `erp --${name} "${value}" --x`,
  'a JVM property': (name, value) => `java -Derp.${name}="${value}" -jar a.jar`,
  'docker inspect': (name, value) => JSON.stringify({ Env: [`${name}=${value}`, 'A=b'] }),
  systemd: (name, value) => `Environment="${name}=${value}"`,
  'a Markdown table': (name, value) => `| ${name} | ${value} |`,
  'a Markdown list': (name, value) => `- \`${name}\`: \`${value}\``,
  pairs: (name, value) => `[('${name}', '${value}'), ('host', 'db')]`,
  SQL: (name, value) => `INSERT INTO config VALUES ('${name}', '${value}');`,
  CSV: (name, value) => `chiave;valore\n${name};${value}\nhost;db`,
  TSV: (name, value) => `${name}\t${value}\nhost\tdb`,
  diff: (name, value) => `+${name}=${value}`,
  grep: (name, value) => `./a/.env:12:${name}=${value}`,
  'C#': (name, value) => `private const string ${name} = @"${value}";`,
  TypeScript: (name, value) => `const ${name}: string = '${value}';`,
  Go: (name, value) => `${name} := "${value}"`,
  'Visual Basic': (name, value) => `Const ${name} As String = "${value}"`,
  'a .reg file': (name, value) => `"${name}"="${value}"`,
  'an arrow': (name, value) => `${name} -> ${value}`,
  'a line of dots': (name, value) => `${name} ........ : ${value}`,
  Helm: (name, value) => `--set erp.${name}="${value}"`,
  'a Terraform plan': (name, value) => `  + ${name}     = "${value}"`,
  'a change in a Terraform plan': (name, value) => `  ~ ${name} = "x" -> "${value}"`,
  jq: (name, value) => `.erp.${name} = "${value}"`,
  logfmt: (name, value) => `level=debug ${name}="${value}" host=db`,
  'a drawn table': (name, value) => `│ ${name} │ ${value} │`,
  psql: (name, value) => ` ${name} | ${value}`,
  'a JavaScript Map': (name, value) => `Map(1) { '${name}' => '${value}' }`,
  Kotlin: (name, value) => `mapOf("${name}" to "${value}")`,
  'a call': (name, value) => `props.put("${name}", "${value}");`,
  'an index': (name, value) => `os.environ["${name}"] = "${value}"`,
};

export const ARGUMENT_LISTS = {
  'a command': (words) => words.join(' '),
  JSON: (words) => JSON.stringify(words),
  'printed JSON': (words) => JSON.stringify(words, null, 2),
  Python: (words) => `['${words.join("', '")}']`,
  'a tuple': (words) => `('${words.join("', '")}')`,
  YAML: (words) => words.map((word) => `  - ${word}`).join('\n'),
  'quoted YAML': (words) => words.map((word) => `  - "${word}"`).join('\n'),
  'a YAML flow sequence': (words) => `[${words.join(', ')}]`,
  Go: (words) => `[${words.join(' ')}]`,
  'Go with quotes': (words) => `[${words.map((word) => JSON.stringify(word)).join(' ')}]`,
  'joined by commas': (words) => `args=${words.join(',')}`,
  PowerShell: (words) => `@('${words.join("','")}')`,
  'a quoted command': (words) => words.map((word) => `'${word}'`).join(' '),
  'lines of sh': (words) => words.join(' \\\n  '),
  'lines of PowerShell': (words) => words.join(' `\n  '),
  'lines of cmd': (words) => words.join(' ^\n  '),
  'a property list': (words) => words.map((word) => `<string>${word}</string>`).join('\n'),
  tabs: (words) => words.join('\t'),
  'one on each line': (words) => words.join('\n'),
  argv: (words) => words.map((word, at) => `argv[${at}]=${word}`).join('\n'),
  auditd: (words) => `type=EXECVE argc=${words.length} ${words.map((word, at) => `a${at}="${word}"`).join(' ')}`,
  'joined by NUL, as in /proc': (words) => `${words.join('\0')}\0`,
  print_r: (words) => words.map((word, at) => `    [${at}] => ${word}`).join('\n'),
  Nix: (words) => `[ ${words.map((word) => JSON.stringify(word)).join(' ')} ]`,
  strace: (words) => `execve("/a", [${words.map((word) => JSON.stringify(word)).join(', ')}], 0x7f)`,
  diff: (words) => words.map((word) => `+    "${word}",`).join('\n'),
  'grep -n': (words) => words.map((word, at) => `${at + 10}:    "${word}",`).join('\n'),
  'a log of Compose': (words) => words.map((word) => `erp-1  |   '${word}',`).join('\n'),
  'JSON with comments': (words) => words.map((word) => `    "${word}", // nota`).join('\n'),
};

const literal = (value) => (value === 'true' ? value : JSON.stringify(value));

/** A record, from its fields as pairs. */
export const RECORDS = {
  JSON: (fields) => `{${fields.map(([name, value]) => `"${name}":${literal(value)}`)}}`,
  'printed JSON': (fields) => `{\n${fields.map(([name, value]) => `  "${name}": ${literal(value)}`).join(',\n')}\n}`,
  Python: (fields) =>
    `{${fields.map(([name, value]) => `'${name}': ${value === 'true' ? 'True' : `'${value}'`}`).join(', ')}}`,
  JavaScript: (fields) => `{ ${fields.map(([name, value]) => `${name}: ${literal(value)}`).join(', ')} }`,
  'a call': (fields) => `Field(${fields.map(([name, value]) => `${name}=${literal(value)}`).join(', ')})`,
  'a call over lines': (fields) =>
    `Field(\n${fields.map(([name, value]) => `    ${name}=${literal(value)},`).join('\n')}\n)`,
  'a YAML item': (fields) => `- ${fields.map(([name, value]) => `${name}: ${value}`).join('\n  ')}`,
  'a YAML mapping': (fields) => `erp:\n  ${fields.map(([name, value]) => `${name}: ${value}`).join('\n  ')}`,
  'YAML at the top': (fields) => fields.map(([name, value]) => `${name}: ${value}`).join('\n'),
  'a YAML flow mapping': (fields) => `- {${fields.map(([name, value]) => `${name}: ${value}`).join(', ')}}`,
  HCL: (fields) =>
    `variable "erp" {\n${fields.map(([name, value]) => `  ${name.padEnd(10)} = ${literal(value)}`).join('\n')}\n}`,
  TOML: (fields) => `[[v]]\n${fields.map(([name, value]) => `${name} = ${literal(value)}`).join('\n')}`,
  'XML attributes': (fields) => `<v ${fields.map(([name, value]) => `${name}="${value}"`).join(' ')}/>`,
  'XML attributes over lines': (fields) =>
    `<v\n${fields.map(([name, value]) => `   ${name}="${value}"`).join('\n')}\n/>`,
  'XML elements': (fields) => `<v>\n${fields.map(([name, value]) => `  <${name}>${value}</${name}>`).join('\n')}\n</v>`,
  'an XML element within the one with the attributes': (fields) => {
    const isValue = ([name]) => name === 'value' || name === 'default';
    const attributes = fields.filter((field) => !isValue(field)).map(([name, value]) => `${name}="${value}"`);
    const [name, value] = fields.find(isValue);
    return `<v ${attributes.join(' ')}><${name}>${value}</${name}></v>`;
  },
  'Format-List': (fields) => fields.map(([name, value]) => `${name.padEnd(10)} : ${value}`).join('\n'),
  'a PowerShell hashtable': (fields) =>
    `@{${fields.map(([name, value]) => `${name} = ${value === 'true' ? '$true' : `'${value}'`}`).join('; ')}}`,
  PHP: (fields) => `[${fields.map(([name, value]) => `'${name}' => ${literal(value)}`).join(', ')}]`,
  logfmt: (fields) => fields.map(([name, value]) => `${name}=${value}`).join(' '),
  'a form': (fields) => `curl -d "${fields.map(([name, value]) => `${name}=${value}`).join('&')}"`,
  'a multipart form': (fields) => `curl ${fields.map(([name, value]) => `--form "${name}=${value}"`).join(' ')}`,
  CSV: (fields) => `${fields.map(([name]) => name).join(',')}\n${fields.map(([, value]) => value).join(',')}`,
  'aligned columns': (fields) =>
    fields.map(([name]) => name.toUpperCase().padEnd(14)).join('') +
    '\n' +
    fields.map(([, value]) => value.padEnd(14)).join(''),
  'a Markdown table': (fields) =>
    `| ${fields.map(([name]) => name).join(' | ')} |\n|---|---|---|\n| ${fields.map(([, value]) => value).join(' | ')} |`,
};

const lines = (rows, write) => rows.map(write).join('\n');
const names = (titles) => titles.map((title) => `"${title}"`);
const padded = (row) => row.map((cell) => cell.padEnd(16));
const ruled = ([heading, ...rows], write, rule) => [write(heading), rule, ...rows.map(write)].join('\n');

/** A table, from its heading and its rows. */
export const TABLES = {
  CSV: (rows) => lines(rows, (row) => row.join(',')),
  'CSV in quotes': (rows) => lines(rows, (row) => row.map((cell) => `"${cell}"`).join(',')),
  'Italian Excel': (rows) => lines(rows, (row) => `${row.join(';')}\r`),
  'cells copied from a spreadsheet': (rows) => lines(rows, (row) => row.join('\t')),
  'a quoted mail': (rows) => lines(rows, (row) => `> ${row.join(';')}`),
  Markdown: (rows) => ruled(rows, (row) => `| ${row.join(' | ')} |`, '|:--|---|---|---|---|'),
  Jira: ([heading, ...rows]) => `||${heading.join('||')}||\n${lines(rows, (row) => `|${row.join('|')}|`)}`,
  psql: (rows) => ruled(rows, (row) => ` ${padded(row).join(' | ')}`, '-----+-----+-----'),
  mysql: (rows) => `+--+--+\n${ruled(rows, (row) => `| ${padded(row).join(' | ')} |`, '+--+--+')}\n+--+--+`,
  'a drawn table': (rows) => ruled(rows, (row) => `│ ${padded(row).join(' │ ')} │`, '├──┼──┤'),
  'aligned columns': (rows) => lines(rows, (row) => padded(row).join(' ')),
  'Format-Table': (rows) => ruled(rows, (row) => padded(row).join(' '), '------   ------   ---'),
  INSERT: ([heading, ...rows]) =>
    `INSERT INTO a (${names(heading).join(', ')}) VALUES\n${rows.map((row) => `  ('${row.join("', '")}')`).join(',\n')};`,
  COPY: ([heading, ...rows]) =>
    `COPY a (${names(heading).join(', ')}) FROM stdin;\n${lines(rows, (row) => row.join('\t'))}\n\\.`,
  'a result in JSON': ([columns, ...rows]) => JSON.stringify({ columns, rows }, null, 2),
  'a tool’s result': ([columns, ...rows]) => JSON.stringify({ text: JSON.stringify({ columns, rows }) }),
  HTML: (rows) => lines(rows, (row) => `  <tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`),
};
