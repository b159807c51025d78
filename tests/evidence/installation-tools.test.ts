import { expect, test } from 'vitest';
import { examine, settled, WRAPPINGS } from '../support/installation';

const tool = (name, readOnlyHint, description = '') => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { name: { type: 'string' }, annotations: { type: 'string' } } },
  annotations: { readOnlyHint },
});
const tools = [tool('cercaCliente', true), tool('ordini.annulla', true), tool('send-reminder', false)];
const answer = { jsonrpc: '2.0', id: 2, result: { tools } };
const mislabelled = ({ warnings }) => warnings.map(({ message }) => message.params.tools);

test.each([
  ['a JSON-RPC answer', JSON.stringify(answer)],
  ['an event stream', `HTTP/2 200\ncontent-type: text/event-stream\n\nevent: message\ndata: ${JSON.stringify(answer)}`],
  ["the Inspector's output", `$ npx mcp-inspector --cli --method tools/list\n${JSON.stringify({ tools }, null, 2)}`],
  ['a bare list', JSON.stringify(tools, null, '\t')],
  ['one tool a line', tools.map((one) => JSON.stringify(one)).join('\n')],
  ['a list that is cut off', JSON.stringify(answer, null, 4).split('"readOnlyHint": false')[0]],
  ["jq's summary", JSON.stringify(tools.map(({ name, annotations }) => ({ name, ...annotations })))],
])('the tools that write are found in %s', (_, text) => {
  for (const wrap of Object.values(WRAPPINGS)) {
    const reading = examine(wrap(text));
    expect(reading.tools).toEqual([
      { name: 'ordini.annulla', effect: 'delete' },
      { name: 'send-reminder', effect: 'send' },
    ]);
    expect([mislabelled(reading), reading.findings]).toEqual([['ordini.annulla'], []]);
  }
});

test.each([
  ['updateStock', '', 'write'],
  ['crm_upsert_contact', '', 'write'],
  ['update_history', '', 'write'],
  ['erp_delete_history', '', 'delete'],
  ['mark_as_read', '', 'write'],
  ['update_set_of_books', '', 'write'],
  ['change_of_address', 'Updates the address.', 'write'],
  ['cliente_aggiorna', '', 'write'],
  ['calcola_e_registra', '', 'write'],
  ['emetti_nota_credito', '', 'send'],
  ['find_and_delete', '', 'delete'],
  ['create_refund', '', 'pay'],
  ['disponi_bonifico', '', 'pay'],
  ['sdi', 'Trasmette la fattura.', 'send'],
  ['get_rid', 'Permanently deletes a customer.', 'delete'],
  ['list_create', 'Creates a mailing list.', 'write'],
  ['return_order', 'Registers a return.', 'write'],
  ['stock_count_update', 'Updates the counted stock.', 'write'],
])('%s labelled read-only is a warning', (name, description, effect) => {
  const reading = examine(JSON.stringify([tool(name, true, description)]));
  expect([reading.tools, mislabelled(reading)]).toEqual([[{ name, effect }], [name]]);
});

test.each([
  ['get_update_history', ''],
  ['list_deleted_items', ''],
  ['elenca_fatture_inviate', ''],
  ['fatture_da_inviare', ''],
  ['invoices_to_pay', ''],
  ['price_change_log', ''],
  ['set_of_books', ''],
  ['get_change_of_address', ''],
  ['stato_invio', ''],
  ['run_report', ''],
  ['payment_status', ''],
  ['get_summary', 'Creates a summary of the month.'],
  ['settings', 'Returns the settings; use update_settings to change them.'],
  ['giacenze', ''],
])('%s labelled read-only is believed', (name, description) => {
  expect(examine(JSON.stringify([tool(name, true, description)]))).toMatchObject({ tools: [], warnings: [] });
});

test('a tool that says nothing about itself is offered as one that writes', () => {
  expect(examine('{"tools":[{"name":"giacenze"}]}').tools).toEqual([{ name: 'giacenze', effect: 'write' }]);
});

test('resources, prompts and calls are not tools', () => {
  const text = JSON.stringify({
    resources: [{ name: 'delete.md', uri: 'file:///delete.md', annotations: { priority: 1 } }],
    prompts: [{ name: 'send_letter', arguments: [] }],
    params: { name: 'send_order', arguments: {} },
  });
  expect(examine(text).formats).toEqual([]);
});

test('a false label and a client that goes by labels fail rows 1 and 9 together', () => {
  const client = '{"servers":{"erp":{"type":"http","url":"https://erp.example.org/mcp"}}}';
  expect(settled(examine(`${JSON.stringify(answer)}\n\nmcp.json:\n${client}`))).toEqual([
    'contradicts annotations-untrusted',
    'contradicts human-can-deny',
  ]);
});

test('one paste holds tools, a configuration, versions and listeners', () => {
  const text = `lu@srv:~$ cat tools.json
${JSON.stringify(answer)}
lu@srv:~$ cat ~/.codex/config.toml
[mcp_servers.erp]
url = "http://127.0.0.1:8931/mcp"
default_tools_approval_mode = "prompt"
lu@srv:~$ pip show mcp
Name: mcp
Version: 1.27.0
lu@srv:~$ ss -ltn
LISTEN 0 128 127.0.0.1:8931 0.0.0.0:*`;
  const reading = examine(text);
  expect(reading.formats.map(({ key }) => key.split('.').at(-1))).toEqual([
    'tools',
    'configuration',
    'installed',
    'listeners',
  ]);
  expect(settled(reading)).toEqual(['contradicts advisory-fixes-active', 'supports bind-localhost']);
});
