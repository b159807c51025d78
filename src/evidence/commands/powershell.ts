import {
  BODY,
  CURL_OPTIONS,
  HEAD,
  indent,
  JSON_HEADERS,
  partsOf,
  type Shell,
  type Step,
  uses,
  type Word,
} from './script';

/** PowerShell takes curly quotes for straight ones. */
const quote = (text: string): string => `'${text.replace(/['\u2018-\u201b]/g, '$&$&')}'`;

// Windows PowerShell 5.1 has its own `curl`, eats the quotes in an argument, and dresses a program's stderr as errors:
// hence `curl.exe`, the body in a file, and `--stderr -`. A blank line would end the paste early.
const SEND = `$files = @{ head = New-TemporaryFile; body = New-TemporaryFile; json = New-TemporaryFile }
$answer = @{}
function Send-Mcp($options) {
  Clear-Content -LiteralPath $files.head, $files.body
  curl.exe ${CURL_OPTIONS} --stderr - -D $files.head.FullName -o $files.body.FullName @options
  $answer.head = [IO.File]::ReadAllText($files.head.FullName)
  $answer.body = [IO.File]::ReadAllText($files.body.FullName)
  $answer.body
  ''
}
function Send-McpPost($credential, $json, $headers) {
  $login = "Authorization: Bearer $credential"
  if ($HEADER_NAME) { $login = $HEADER_NAME + ': ' + $credential }
  if (-not $credential) { $login = 'Authorization:' }
  [IO.File]::WriteAllText($files.json.FullName, $json)
  $json
  $options = @('--url', $url, '--data-binary', ('@' + $files.json.FullName))
  foreach ($header in @($login, ${JSON_HEADERS.map(quote).join(', ')}) + $headers) { $options += '-H', $header }
  Send-Mcp $options
}`;

const FIND = String.raw`function Find-Mcp($text, $pattern) {
  [regex]::Match(($text -replace '\\' -replace '[\r\n]', ' '), '^' + $pattern).Groups[1].Value
}`;

const CLEAN = 'Remove-Item -LiteralPath $files.head, $files.body, $files.json';

function word(value: Word): string {
  const parts = partsOf(value).map((part) => {
    if (typeof part === 'string') return quote(part);
    // A function cannot assign to its caller's variables, so the answer is kept in a table.
    return part === HEAD || part === BODY ? `$answer.${part.variable}` : `$${part.variable}`;
  });
  return parts.length > 1 ? `(${parts.join(' + ')})` : parts.join('');
}

const block = (opening: string, steps: Step[]): string[] => [`${opening} {`, ...indent(steps.flatMap(lines)), '}'];

function lines(step: Step): string[] {
  switch (step.kind) {
    case 'post':
      return [`Send-McpPost ${word(step.credential)} ${word(step.json)} @(${step.headers.map(word).join(', ')})`];
    case 'get':
      return [`Send-Mcp @('--url', ${word(step.address)})`];
    case 'set':
      return [`${word(step.target)} = ${word(step.value)}`];
    case 'find':
      return [`${word(step.target)} = Find-Mcp ${word(step.source)} ${word(step.pattern)}`];
    case 'when':
      return block(`if (${word(step.filled)})`, step.steps);
    case 'unless':
      return block(`if (-not ${word(step.filled)})`, step.steps);
    case 'repeat':
      return block(`foreach ($turn in 1..${word(step.times)})`, step.steps);
  }
}

/** In a block, the script is read whole before it starts, and leaves nothing behind in the person's own session. */
const enclose = (body: string[]): string => ['& {', ...body, '}', ''].join('\n');

export const powershell: Shell = {
  script: (steps, required) =>
    enclose([
      ...required.map((name) => `if (-not $${name}) { throw '$${name} = ?' }`),
      SEND,
      ...(uses(steps, 'find') ? [FIND] : []),
      ...steps.flatMap(lines),
      CLEAN,
    ]),
  local: (commands) =>
    enclose(
      commands.map((command) => {
        const [program] = command.split(' ');
        return `if (Get-Command ${program} -ErrorAction Ignore) { ${quote(`PS> ${command}`)}; ${command} }`;
      }),
    ),
};
