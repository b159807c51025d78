import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { randomId } from '../../case/hash';
import { loadAssistants, loadRows } from '../../checklist/load';
import { loadTranslator } from '../../i18n/load';
import { useApp, type View } from '../common/app';
import { useDesk } from '../common/desk';
import { go, href } from '../common/route';
import { Loading } from '../common/Screen';
import { CheckAnswers } from './CheckAnswers';
import { ownerForm } from './draft';
import { QuestionStep } from './QuestionStep';
import { RowStep, RowsIntro } from './RowStep';
import { QUESTIONS, type WizardContent, type WizardProps } from './steps';

function Wizard({ id, content }: { id: string; content: WizardContent }): JSX.Element {
  const { route } = useApp();
  const desk = useDesk(id);
  if (!desk) return <Loading />;

  const rows = content.rows.map(({ row }) => row);
  const steps = [...QUESTIONS, 'rows', ...rows.map((row) => `row-${row}`), 'check'];
  // A step reached from "check answers" leads back there.
  const [asked = '', fromCheck] = (route.step ?? '').split('.');
  const index = Math.max(steps.indexOf(asked), 0);
  const at = (step: string | undefined): string | undefined => step && href('start', { case: id, step });
  const check = href('start', { case: id, step: 'check' });
  const props: WizardProps = {
    desk,
    content,
    form: ownerForm(desk, rows),
    back: fromCheck ? check : at(steps[index - 1]),
    next: (!fromCheck && at(steps[index + 1])) || check,
    check,
  };

  const question = QUESTIONS[index];
  const row = content.rows.find((one) => steps[index] === `row-${one.row}`);
  if (question) return <QuestionStep {...props} question={question} />;
  if (row) return <RowStep {...props} row={row} />;
  return steps[index] === 'rows' ? <RowsIntro {...props} /> : <CheckAnswers {...props} />;
}

export async function load(language: string): Promise<View> {
  const [translator, rows, assistants] = await Promise.all([
    loadTranslator(language, ['owner', 'glossary']),
    loadRows(language),
    loadAssistants(),
  ]);
  const content = { rows, assistants };
  function Component(): JSX.Element {
    const { route } = useApp();
    // The id goes into the address before anything is typed, so that a reload finds the same case.
    useLayoutEffect(() => {
      if (!route.case) go(href('start', { case: randomId() }), 'replace');
    }, [route]);
    return route.case ? <Wizard id={route.case} content={content} /> : <Loading />;
  }
  return { translator, Component };
}
