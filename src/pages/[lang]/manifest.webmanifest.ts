import type { APIRoute } from 'astro';
import { loadTranslator } from '../../i18n/load';
import { asset, everyLanguage, page } from '../../layouts/routes';

export const getStaticPaths = everyLanguage;

export const GET: APIRoute = async ({ params }) => {
  const language = params.lang as string;
  const { t } = await loadTranslator(language, ['site']);
  return Response.json({
    name: t('site.name'),
    description: t('site.home.description'),
    lang: language,
    start_url: page(language),
    scope: asset(''),
    // One app, whichever language it was installed from.
    id: asset(''),
    display: 'standalone',
    background_color: '#fbfaf6',
    theme_color: '#17497a',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: asset(`icon-${size}.png`),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  });
};
