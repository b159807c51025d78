import { createInstance } from 'i18next';
import { inert } from './inert';
import type { Key, Message, Params } from './keys';

export interface Words {
  [key: string]: string | Words;
}

export interface Translator {
  language: string;
  t: (key: Key, params?: Params) => string;
  say: (message: Message) => string;
  /** Spells out the day of an ISO date or instant, as written: the same in every time zone. */
  date: (iso: string) => string;
  list: (items: readonly string[]) => string;
}

export function createTranslator(language: string, words: Words): Translator {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: words } },
    initAsync: false,
    nsSeparator: false,
    // Nothing here ever becomes markup: Preact, Astro and the PDF all take it as text.
    interpolation: { escapeValue: false },
  });
  const lookUp = (key: Key, params: Params = {}): string =>
    inert(i18n.t(key, { replace: params, count: typeof params.count === 'number' ? params.count : undefined }));
  // A long screen asks for hundreds of fixed labels at every keystroke.
  const fixed = new Map<Key, string>();
  function t(key: Key, params?: Params): string {
    if (params) return lookUp(key, params);
    const text = fixed.get(key) ?? lookUp(key);
    fixed.set(key, text);
    return text;
  }
  const locale = t('common.locale');
  const days = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
  const lists = new Intl.ListFormat(locale);
  return {
    language,
    t,
    say: ({ key, params }) => t(key, params),
    date: (iso) => days.format(new Date(iso.slice(0, 10))),
    list: (items) => lists.format(items),
  };
}
