import type { JSX } from 'preact';
import { CheckAnswers } from './CheckAnswers';
import { RowStep, RowsIntro } from './RowStep';
import type { RowsProps } from './steps';

/** What follows the questions: the ten rows, and the check before sending. */
export function LaterStep({ step, ...props }: RowsProps & { step: string }): JSX.Element {
  const row = props.rows.find((one) => step === `row-${one.row}`);
  if (row) return <RowStep {...props} row={row} />;
  return step === 'rows' ? <RowsIntro {...props} /> : <CheckAnswers {...props} />;
}
