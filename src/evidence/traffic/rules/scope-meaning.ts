import type { Use } from '../../../case/request';
import { effectOfName } from '../../installation/rules/effects';

/** `fits` the first use, `exceeds` it, opens `everything`, only says `who` the user is, or is `unclear`. */
export type Meaning = 'fits' | 'exceeds' | 'everything' | 'who' | 'unclear';

const WHO = /^(?:openid|profile|email|offline_access|offline|phone|address)$/;
const READ =
  /^(?:read|readonly|ro|view|list|get|search|leggi|leggere|lettura|solalettura|elenca|visualizza|consulta|consultazione|cerca)$/;
const EVERYTHING =
  /^(?:all|full|fullaccess|admin|administrator|root|superuser|superadmin|sudo|everything|tutto|tutti|completo|totale|amministratore|amministrazione)$/;
const ACTS: [Use, RegExp][] = [
  ['pay', /^(?:pay|paga|pagare|refund|rimborsa)$/],
  [
    'delete',
    /^(?:delete|remove|destroy|purge|elimina|eliminare|eliminazione|cancella|cancellare|cancellazione|rimuovi)$/,
  ],
  ['send', /^(?:send|publish|submit|invia|inviare|invio|spedisci|emetti|trasmetti)$/],
  ['draft', /^(?:create|compose|add|crea|creare|creazione|aggiungi)$/],
  [
    'change',
    /^(?:write|readwrite|rw|update|edit|modify|manage|scrivi|scrivere|scrittura|modifica|modificare|aggiorna|gestisci)$/,
  ],
];
const NOUN_TOO = /^(?:e?mail|post|run|issue|record|book|archive|process|schedule|purchase|pagamento)$/;
/** `mcp:execute` may be no more than the right to call tools. */
const EXECUTES = /^exec(?:ute)?$/;
/** To read these is to hold whatever they open. */
const SECRETS = /^(?:secrets?|passwords?|credentials?|keys|tokens|segreti|credenziali|chiavi)$/;
const AS_USE = { write: 'change', send: 'send', delete: 'delete', pay: 'pay' } as const;

function against(act: Use, words: string[], firstUse: readonly Use[]): Meaning {
  const onDrafts = act === 'change' && words.some((word) => /^(?:drafts?|bozz[ae])$/.test(word));
  if (firstUse.includes(act) || (onDrafts && firstUse.includes('draft'))) return 'fits';
  if (firstUse.length === 0) return 'unclear';
  // Sending or deleting may need a general right to write, and then only a person can tell.
  const general = act === 'change' || act === 'draft';
  return general && firstUse.some((use) => use !== 'read') ? 'unclear' : 'exceeds';
}

/** What a scope allows, going by its name in English or Italian, beside what the owner wants to do first. */
export function meaningOf(scope: string, firstUse: readonly Use[]): Meaning {
  if (WHO.test(scope)) return 'who';
  const name = scope.slice(0, 300).replace(/^\w+:\/\/[^/]*\//, '');
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}]+/u)
    .filter((word) => word && !/^(?:only|sola)$/.test(word));
  const acts = ACTS.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([act]) => act);
  const reads = READ.test(words[0] ?? '') || READ.test(words.at(-1) ?? '');
  if (name.includes('*') || words.some((word) => EVERYTHING.test(word)))
    return words.some((word) => READ.test(word)) && acts.length === 0 && !/\*$/.test(name) ? 'unclear' : 'everything';

  const meanings = acts.map((act) => against(act, words, firstUse));
  if (meanings.length > 0)
    return meanings.includes('exceeds') ? 'exceeds' : meanings.includes('unclear') ? 'unclear' : 'fits';
  if (reads) {
    // `orders:read` and `read:orders` are plain, but any word after the first may be another verb.
    const others = words.slice(1).filter((word, at) => at > 0 || !NOUN_TOO.test(word));
    const mixed =
      words.slice(1, -1).some((word) => /^(?:and|e|or|o)$/.test(word)) ||
      others.some((word) => (effectOfName(word) ?? 'read') !== 'read');
    return mixed || words.some((word) => SECRETS.test(word)) ? 'unclear' : 'fits';
  }
  // The verbs of tool names are many: enough to object, never to approve.
  const verb = words.length > 1 ? (words.at(-1) ?? '') : '';
  const effect = NOUN_TOO.test(verb) || EXECUTES.test(verb) ? undefined : effectOfName(verb);
  const exceeds = effect && effect !== 'read' && against(AS_USE[effect], words, firstUse) === 'exceeds';
  return exceeds ? 'exceeds' : 'unclear';
}
