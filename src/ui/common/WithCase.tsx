import type { ComponentType, JSX } from 'preact';
import { useApp } from './app';
import { type Desk, useDesk } from './desk';
import { href } from './route';
import { Loading, Screen } from './Screen';

export function NoSuchCase(): JSX.Element {
  const { t } = useApp();
  return (
    <Screen title={t('common.noCase.title')}>
      <p>{t('common.noCase.text')}</p>
      <div class="actions">
        <a class="button" href={href('open')}>
          {t('common.openReceived')}
        </a>
        <a href={href('cases')}>{t('common.myCases')}</a>
      </div>
    </Screen>
  );
}

/** Shows a screen once its case is loaded, or says that this browser does not hold it. */
export function WithCase({ id, show: Show }: { id: string; show: ComponentType<{ desk: Desk }> }): JSX.Element {
  const desk = useDesk(id);
  if (!desk) return <Loading />;
  return desk.subject.entries.length > 0 ? <Show key={id} desk={desk} /> : <NoSuchCase />;
}
