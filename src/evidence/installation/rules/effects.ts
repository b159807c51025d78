import type { Tool } from '../../../case/reply';
import type { ToolFact } from '../facts';

export type Effect = Tool['effect'] | 'read';

function table(rows: Partial<Record<Effect, string>>): Map<string, Effect> {
  return new Map(
    Object.entries(rows).flatMap(([effect, words]) =>
      words.split(/\s+/).map((word) => [word, effect as Effect] as const),
    ),
  );
}

const VERBS = table({
  read: `get list read search find fetch show view describe lookup count retrieve browse inspect preview calculate compute
    check verify validate download summarize summarise compare analyze analyse estimate simulate return
    leggi legge leggere elenca elencare cerca cercare ricerca trova mostra visualizza ottieni recupera consulta conta
    calcola verifica controlla anteprima restituisce descrivi simula confronta analizza dammi`,
  write: `create add insert update edit modify write replace overwrite save put patch upsert upload move rename append
    assign approve reject confirm set mark merge apply restore reset enable disable activate deactivate grant register
    change adjust reconcile finalize duplicate unlock
    crea creare aggiungi aggiunge aggiungere inserisci inserisce inserire aggiorna aggiornare modifica modificare scrivi
    scrive scrivere sostituisci sostituisce sovrascrivi sovrascrive salva salvare imposta sposta rinomina registra
    registrare assegna approva rifiuta conferma chiudi chiude archivia importa carica cambia applica ripristina abilita
    disabilita disattiva blocca sblocca contabilizza prenota rettifica duplica segna sincronizza riconcilia`,
  send: `send resend submit publish notify forward reply transmit broadcast invite
    invia inviare reinvia spedisci spedisce spedire manda mandare trasmetti trasmette inoltra pubblica rispondi emetti
    emette emettere sollecita invita`,
  delete: `delete remove destroy erase purge drop truncate wipe cancel void revoke clear discard unlink
    elimina eliminare cancella cancellare rimuovi rimuove rimuovere annulla annullare svuota storna distruggi`,
  pay: 'pay withdraw reimburse paga pagare rimborsa rimborsare addebita accredita trasferisci incassa bonifica',
});

/** Words that are nouns as often as verbs. They count only where no plain verb stands. */
const READING_NOUNS = table({
  read: `query report status history info details summary stats balance export select ping
    lista elenco stato storico dettaglio dettagli riepilogo saldo statistiche esporta lettura`,
});
const DOUBTFUL_VERBS = table({
  write: `run execute exec close archive import sync book record commit push sign lock complete process deploy install
    start stop restart schedule place esegui esegue avvia attiva firma creazione inserimento aggiornamento registrazione`,
  send: 'post email mail share issue dispatch invio notifica',
  delete: 'trash revoca eliminazione cancellazione annullamento',
  pay: 'refund charge transfer payout checkout purchase buy bonifico pagamento rimborso',
});
const MONEY = /^(?:payments?|refunds?|payouts?|pagament[oi]|bonific[oi]|rimbors[oi])$/;
const MAKING =
  /^(?:create|execute|run|issue|submit|send|process|make|initiate|crea|esegui|invia|emetti|disponi|effettua)$/;
const ALSO_OF_RESULTS = /^(?:crea|appl|merge)/;
/** In `price_change_log`, `stock_update_history` and `set_of_books` the verb is part of a noun. */
const WITHIN_A_NOUN = /(?<=\S )(?:change|update|edit) (?=(?:log|history)$)|\bset of /;
const JOINING = ['and', 'or', 'then', 'e', 'o', 'ed', 'poi'];

/** The words of a name in snake, kebab or camel case. `invoices_to_pay` and `fatture_da_inviare` name things, not acts. */
function wordsOf(name: string): string[] {
  return name
    .slice(0, 200)
    .replace(/([a-z\d])([A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$3 $2')
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .filter(
      (word, at, words) =>
        word !== '' && !(at > 1 && at === words.length - 1 && /^(?:to|da)$/.test(words[at - 1] ?? '')),
    );
}

const firstIn = (known: Map<string, Effect>, words: string[]): Effect | undefined =>
  words.map((word) => known.get(word)).find(Boolean);

/** The first verb decides, so `get_update_history` reads; but `find_and_delete` deletes. */
function plainEffect(name: string[]): Effect | undefined {
  const words = name.join(' ').replace(WITHIN_A_NOUN, '').split(' ');
  if (MAKING.test(words.at(-2) ?? '') && MONEY.test(words.at(-1) ?? '') && firstIn(VERBS, words) !== 'read')
    return 'pay';
  const joined = words.filter((word, at) => JOINING.includes(words[at - 1] ?? '') && VERBS.get(word) !== 'read');
  return firstIn(VERBS, joined) ?? firstIn(VERBS, words);
}

const doubtfulEffect = (words: string[]): Effect | undefined =>
  firstIn(READING_NOUNS, words) ?? firstIn(DOUBTFUL_VERBS, words);

/** What a tool does, going by its name alone. */
export function effectOfName(name: string): Effect | undefined {
  const words = wordsOf(name);
  return plainEffect(words) ?? doubtfulEffect(words);
}

/** What a tool does, going by its name and the verb that opens its description, and never by its labels. */
export function effectOfWords({ name, description }: ToolFact): Effect | undefined {
  const words = wordsOf(name);
  const opening =
    wordsOf(description.slice(0, 60)).filter((word) => !/(?:ly|mente)$/.test(word) || VERBS.has(word))[0] ?? '';
  const described = firstIn(VERBS, [
    opening,
    opening.replace(/s$/, ''),
    opening.replace(/es$/, ''),
    opening.replace(/ies$/, 'y'),
  ]);
  const named = plainEffect(words);
  if ((named ?? doubtfulEffect(words)) === 'read') {
    // A reader may well "create" a summary, but `list_create` creates a list.
    const harmless = ALSO_OF_RESULTS.test(opening) && VERBS.get(words.at(-1) ?? '') !== 'write';
    return described && !harmless ? described : 'read';
  }
  return named ?? described ?? doubtfulEffect(words);
}

/** A label can only add to the suspicion. A tool that says nothing at all may write, as in the specification. */
export function effectOfTool(tool: ToolFact): Effect {
  const effect = effectOfWords(tool);
  if (effect && effect !== 'read') return effect;
  if (tool.readOnly === true) return 'read';
  return tool.readOnly === false || tool.destructive === true ? 'write' : (effect ?? 'write');
}
