import type { JSX } from 'preact';
import { CaseList } from '../cases/CaseList';
import { useApp, type View } from '../common/app';
import { viewWithContent } from '../common/content';
import type { Desk } from '../common/desk';
import { WithCase } from '../common/WithCase';
import { CheckReply } from './CheckReply';
import { FollowUpScreen, QuestionsScreen, RowScreen } from './RowScreen';
import { SetupScreen } from './SetupScreen';
import { Tasks } from './Tasks';
import { useWork } from './work';

function Answering({ desk }: { desk: Desk }): JSX.Element {
  const { step } = useApp().route;
  const work = useWork(desk);
  const row = work.preview.assessment.rows.find((one) => step === `row-${one.row}`);
  if (row) return <RowScreen work={work} row={row} />;
  if (step === 'setup') return <SetupScreen work={work} />;
  if (step === 'follow-up') return <FollowUpScreen work={work} />;
  if (step === 'questions') return <QuestionsScreen work={work} />;
  return step === 'check' ? <CheckReply work={work} /> : <Tasks work={work} />;
}

function Answer(): JSX.Element {
  const { t, route } = useApp();
  return route.case ? (
    <WithCase id={route.case} show={Answering} />
  ) : (
    <CaseList title={t('integrator.title')} page="answer" />
  );
}

export function load(language: string): Promise<View> {
  return viewWithContent(language, Answer);
}
