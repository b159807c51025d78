import type { Assistant } from '../../checklist/assistants';
import type { RowText } from '../../checklist/schema';
import type { Desk } from '../common/desk';
import type { OwnerForm } from './draft';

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

export interface WizardContent {
  rows: (RowText & { row: number })[];
  assistants: Assistant[];
}

export interface WizardProps {
  desk: Desk;
  content: WizardContent;
  form: OwnerForm;
  back: string | undefined;
  next: string;
  check: string;
}
