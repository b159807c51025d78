import { describe, expect, test } from 'vitest';
import { examine, WRAPPINGS } from '../support/installation';

const setup = { server: 'http://localhost:8931/mcp' };
const findingOf = (text, given = setup) =>
  examine(text, given).findings.find(({ requirement }) => requirement === 'bind-localhost');

const SS = 'State  Recv-Q Send-Q Local Address:Port Peer Address:Port Process';
const ssRow = (address, program = 'node', pid = 812) =>
  `LISTEN 0      511    ${address}   0.0.0.0:*  users:(("${program}",pid=${pid},fd=19))`;
const LOOPBACK = ssRow('127.0.0.1:8931');

/** Each format, with the loopback and the outside addresses as that program spells them. */
const FORMATS = {
  ss: [
    (host) => `lu@srv:~$ sudo ss -ltnp\n${SS}\n${ssRow('0.0.0.0:22', 'sshd', 5)}\n${ssRow(`${host}:8931`)}`,
    ['127.0.0.1', '[::1]', '[::ffff:127.0.0.1]', '127.0.0.2%lo'],
    ['0.0.0.0', '*', '[::]', '192.168.1.20', '[fe80::1%eth0]', '10.127.0.1'],
  ],
  'ss with UDP': [
    (host) =>
      `[root@erp ~]# ss -tuln\nudp   UNCONN 0 0   0.0.0.0:68  0.0.0.0:*\ntcp   LISTEN 0 128 ${host}:8931  [::]:*`,
    ['[::1]'],
    ['[::]'],
  ],
  'netstat on Linux, in Italian': [
    (host) => `$ netstat -tlnp | grep 8931
Connessioni Internet attive (solo server)
Proto CodaRic CodaInv Indirizzo locale   Indirizzo remoto   Stato   PID/Program name
tcp6       0      0 ${host}:8931          :::*               LISTEN  4410/python3`,
    ['::1', '127.0.0.1'],
    ['::', '0.0.0.0'],
  ],
  'netstat on macOS': [
    (host) => `Mac-di-Lu:~ lu$ netstat -an | grep LISTEN
tcp46      0      0  ${host}.8931         *.*                    LISTEN
tcp4       0      0  *.5000                 *.*                    LISTEN`,
    ['127.0.0.1', '::1'],
    ['*', '192.168.1.4'],
  ],
  'netstat on Windows, in Italian': [
    (host) => `C:\\Utenti\\lu>netstat -ano | findstr :8931
  TCP    ${host}:8931         0.0.0.0:0              IN ASCOLTO      9100
  TCP    127.0.0.1:8931         127.0.0.1:51000        STABILITA       9100
  TCP    0.0.0.0:18931          0.0.0.0:0              IN ASCOLTO      77`,
    ['127.0.0.1', '[::1]'],
    ['0.0.0.0', '[::]'],
  ],
  lsof: [
    (host) => `lu@Mac erp % lsof -nP -iTCP -sTCP:LISTEN
COMMAND    PID USER   FD   TYPE             DEVICE SIZE/OFF NODE NAME
rapportd   601 lu      8u  IPv4 0x1d2f6a7b8c9d0e11      0t0  TCP *:49152 (LISTEN)
node      7031 lu     23u  IPv6 0x1d2f6a7b8c9d0e12      0t0  TCP ${host}:8931 (LISTEN)`,
    ['127.0.0.1', '[::1]', 'localhost'],
    ['*', '10.0.0.7'],
  ],
  'Get-NetTCPConnection as a table': [
    (host) => `PS C:\\> Get-NetTCPConnection -LocalPort 8931

LocalAddress   LocalPort RemoteAddress   RemotePort State       AppliedSetting OwningProcess
------------   --------- -------------   ---------- -----       -------------- -------------
127.0.0.1      8931      127.0.0.1       50990      Established Internet       6120
${host}        8931      0.0.0.0         0          Listen                     6120`,
    ['127.0.0.1', '::1'],
    ['::', '0.0.0.0'],
  ],
  'Get-NetTCPConnection with the port first': [
    (host) => `PS> Get-NetTCPConnection -State Listen | select LocalPort,LocalAddress
LocalPort LocalAddress
--------- ------------
      445 ::
     8931 ${host}`,
    ['127.0.0.1'],
    ['::'],
  ],
  'Get-NetTCPConnection as a list': [
    (host) => `PS C:\\> Get-NetTCPConnection -LocalPort 8931 | fl

LocalAddress  : ${host}
LocalPort     : 8931
RemoteAddress : 0.0.0.0
State         : Listen`,
    ['127.0.0.1'],
    ['0.0.0.0', '::'],
  ],
  'docker ps': [
    (host) => `$ docker ps
CONTAINER ID   IMAGE         COMMAND         CREATED      STATUS      PORTS                      NAMES
3f2a1b9c8d7e   erp-mcp:1.4.2 "node main.js"  2 days ago   Up 2 days   ${host}:8931->3000/tcp   erp
9a8b7c6d5e4f   postgres:17   "postgres"      2 days ago   Up 2 days   0.0.0.0:5432->5432/tcp     db`,
    ['127.0.0.1', '[::1]'],
    ['0.0.0.0', '[::]', '::'],
  ],
  'docker port': [(host) => `$ docker port erp\n3000/tcp -> ${host}:8931`, ['127.0.0.1'], ['0.0.0.0']],
};

describe.each(Object.entries(FORMATS))('%s', (_, [write, inside, outside]) => {
  test.each(Object.entries(WRAPPINGS))('tells loopback from the network, %s', (_, wrap) => {
    for (const host of inside) expect(findingOf(wrap(write(host)))?.outcome, host).toBe('supports');
    for (const host of outside) expect(findingOf(wrap(write(host)))?.outcome, host).toBe('contradicts');
  });

  test('settles nothing about a server on another port', () => {
    expect(findingOf(write(inside[0]), { server: 'http://127.0.0.1:893/mcp' })?.outcome).toBe('inconclusive');
  });
});

test.each([
  '$ ss -ltn | grep 127.0.0.1',
  '$ ss -ltn | grep 0.0.0.0',
  '$ ss -ltn | grep 127',
  "$ ss -ltn | grep -v '::'",
  "$ netstat -ltn | grep 'tcp '",
  '$ ss -4ltn',
  '$ ss -ltn -f inet',
  '$ ss -ltn | head -2',
  '$ ss -ltn | grep -m1 8931',
  '$ ss -ltn src 127.0.0.1',
  '$ ss -ltn |\n  grep 127.0.0.1',
  '$ ss -ltn \\\n  -4',
  'lu@srv ~/erp> ss -4 -ltn',
  '└─$ ss -ltn4',
  '⚡ erp (main) » ss -ltn | tail -1',
  'Ho lanciato ss -ltn | grep localhost e vedo:',
  '$ docker exec erp ss -ltn',
  'root@3f2a1b9c8d7e:/app# ss -ltn',
  '/app # netstat -ltn',
])('loopback is not proved by what %j prints', (command) => {
  expect(findingOf(`${command}\n${LOOPBACK}`)?.outcome).toBe('inconclusive');
});

test.each([
  ['rows were left out', `${SS}\n${LOOPBACK}\n[...]`, 'partial'],
  ['another row is cut', `${LOOPBACK}\nLISTEN 0 511 [::]:8931`, 'partial'],
  ['the prose names another address', `${LOOPBACK}\nIn produzione gira su 0.0.0.0:8931.`, 'partial'],
  ['Windows was asked for IPv4', 'C:\\>netstat -an -p tcp\n TCP 127.0.0.1:8931 0.0.0.0:0 LISTENING', 'partial'],
  [
    'an open port leads to a container port of that number',
    'db 127.0.0.1:8931->80/tcp\nerp 0.0.0.0:80->8931/tcp',
    'partial',
  ],
  ['the port belongs to a database', ssRow('127.0.0.1:8931', 'postgres'), 'relayed'],
  ['a shell was opened in a container', `$ docker exec -it erp sh\n# ss -ltn\n${ssRow('0.0.0.0:8931')}`, 'container'],
  [
    'Windows forwards to the port',
    `${LOOPBACK}\n> netsh interface portproxy show all\n0.0.0.0  9000  127.0.0.1  8931`,
    'forwarded',
  ],
  ['a tunnel leads to the port', `${LOOPBACK}\n$ ngrok http 8931`, 'forwarded'],
  ['ssh opens the port elsewhere', `$ ssh -fNR 9000:localhost:8931 gate.example.com\n${LOOPBACK}`, 'forwarded'],
  ['a proxy leads to the port', `${LOOPBACK}\nlocation /mcp { proxy_pass http://127.0.0.1:8931; }`, 'forwarded'],
  ['the firewall leads to the port', `-A PREROUTING -j DNAT --to-destination 127.0.0.1:8931\n${LOOPBACK}`, 'forwarded'],
  ['a relay holds an open port', `${LOOPBACK}\n${ssRow('0.0.0.0:18931', 'socat', 77)}`, 'portRelay'],
  ['the port is a tunnel', ssRow('127.0.0.1:8931', 'ssh'), 'relayed'],
  ['the same process has an open port', `${LOOPBACK}\n${ssRow('0.0.0.0:8932')}`, 'secondPort'],
  ['the port is shown by name', ssRow('127.0.0.1:http-alt'), 'absent'],
  ['the socket is inside a container', `$ docker compose exec erp ss -ltn\n${ssRow('0.0.0.0:8931')}`, 'container'],
  ['the server is process 1', ssRow('0.0.0.0:8931', 'node', 1), 'container'],
])('a person has to read the list when %s', (_, text, reason) => {
  expect(findingOf(text)).toMatchObject({ outcome: 'inconclusive', reason: { key: `installation.listen.${reason}` } });
});

test('a port shown by its name is the one that the command asked for', () => {
  const row = 'node 7031 lu 23u IPv6 0x1d2f 0t0 TCP *:hbci (LISTEN)';
  expect(findingOf(`$ lsof -iTCP:8931 -sTCP:LISTEN\n${row}`)?.outcome).toBe('contradicts');
  expect(findingOf(`$ lsof -i :8931 -i :3000\n${row}`)?.outcome).toBe('inconclusive');
});

test('a connection is not a listener', () => {
  expect(findingOf('$ ss -tn\nESTAB 0 0 127.0.0.1:8931 127.0.0.1:51234')).toBeUndefined();
  expect(findingOf('  TCP  127.0.0.1:8931  127.0.0.1:51234  TIME_WAIT  0')).toBeUndefined();
});

test('one open address fails the port, and the finding points at its line', () => {
  const finding = findingOf(`${SS}\n${LOOPBACK}\n${ssRow('[::]:8931')}`);
  expect(finding).toMatchObject({ outcome: 'contradicts', lines: [[3, 3]] });
});

test('a container port that is also published under another number is open', () => {
  expect(findingOf('erp  127.0.0.1:8931->3000/tcp, 0.0.0.0:80->3000/tcp')?.outcome).toBe('contradicts');
  expect(findingOf('erp  0.0.0.0:8930-8935->8930-8935/tcp')?.outcome).toBe('contradicts');
});

test('the published port counts, not the socket inside the container', () => {
  const text = `$ docker exec erp ss -ltn\n${ssRow('0.0.0.0:8931')}\n$ docker ps\nerp  127.0.0.1:8931->8931/tcp`;
  expect(findingOf(text)?.outcome).toBe('supports');
});

test('without an address in the setup, only an address in the paste tells the port', () => {
  expect(findingOf(LOOPBACK, {})?.outcome).toBe('inconclusive');
  expect(findingOf(`Listening on http://127.0.0.1:8931/mcp\n${LOOPBACK}`, {})?.outcome).toBe('supports');
});

test.each([
  { server: 'https://mcp.example.com/mcp' },
  { server: 'http://192.168.1.20:8931/mcp', transport: 'local-http' },
  { server: 'http://localhost:8931/mcp', transport: 'remote-http' },
])('loopback proves nothing for the setup %j', (given) => {
  expect(findingOf(LOOPBACK, given)?.outcome).toBe('inconclusive');
});

test('a text too long to be read to its end supports nothing, and says so', () => {
  const { findings, warnings } = examine(`${LOOPBACK}\n${'riga\n'.repeat(70_000)}`, setup);
  expect(findings).toMatchObject([{ outcome: 'inconclusive' }]);
  expect(warnings).toMatchObject([{ message: { key: 'traffic.tooLong' } }]);
});

test('the output of several commands is read together', () => {
  const text = `$ ss -ltnp\n${SS}\n${LOOPBACK}\n$ lsof -nP -iTCP -sTCP:LISTEN\nbash: lsof: command not found\n$ docker ps
3f2a1b9c8d7e   postgres:17   "docker-entrypoint.s…"   Up 2 days   0.0.0.0:5432->5432/tcp   db`;
  expect(findingOf(text)?.outcome).toBe('supports');
});
