import type { RowText } from '../../checklist/schema';
import type { Desk } from '../common/desk';

export const QUESTIONS = [
  'software',
  'assistant',
  'stage',
  'firstUse',
  'data',
  'people',
  'supplier',
  'signIn',
  'you',
] as const;

export type Row = RowText & { row: number };

export interface WizardProps {
  desk: Desk;
  back: string | undefined;
  next: string;
  check: string;
}

export type RowsProps = WizardProps & { rows: Row[] };
