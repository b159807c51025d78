import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../shell/app';
import { Screen } from '../shell/Screen';
import { focusOn } from '../shell/use-route';
import type { ReplyEditor } from './reply-editor';

/** Among a screen's children, since those come a frame after its heading. */
function FocusFromAddress(): null {
  const target = new URLSearchParams(useApp().route.fragment).get('focus');
  useEffect(() => {
    if (target && /^[\w-]+$/.test(target)) focusOn(target);
  }, [target]);
  return null;
}

interface Props {
  replyEditor: ReplyEditor;
  title: string;
  caption?: string;
  /** The step that "Continue" leads to. Without one, the screen has a button of its own. */
  next?: string;
  children: ComponentChildren;
}

export function Continue({ replyEditor, next }: Pick<Props, 'replyEditor' | 'next'>): JSX.Element | null {
  const { t } = useApp();
  if (!next) return null;
  return (
    <div class="actions">
      <a class="button" href={replyEditor.at(next)}>
        {t('common.continue')}
      </a>
      <a href={replyEditor.at()}>{t('integrator.toTasks')}</a>
    </div>
  );
}

/** A screen below the task list. */
export function Step({ replyEditor, title, caption, next, children }: Props): JSX.Element {
  return (
    <Screen title={title} caption={caption} back={replyEditor.at()}>
      {children}
      <Continue replyEditor={replyEditor} next={next} />
      <FocusFromAddress />
    </Screen>
  );
}
