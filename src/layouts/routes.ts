import { languages } from '../i18n/load';

/** The address of a file or page under the site's base path. */
export function asset(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path}`;
}

/** `route` is what follows the language: empty, or ending in a slash or a fragment. */
export function page(language: string, route = ''): string {
  return asset(`${language}/${route}`);
}

/** The `getStaticPaths` of a page that exists once in each language. */
export function everyLanguage(): { params: { lang: string } }[] {
  return languages.map((lang) => ({ params: { lang } }));
}
