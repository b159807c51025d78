import type { JSX } from 'preact';
import { useApp } from '../common/app';
import { Choices } from '../common/Choices';
import type { Desk } from '../common/desk';

interface Props {
  desk: Desk;
  field: string;
  legend: string;
  hint?: string;
  value: boolean | undefined;
}

export function YesNo({ desk, field, legend, hint, value }: Props): JSX.Element {
  const { t } = useApp();
  return (
    <Choices<boolean | null>
      inline
      id={field}
      legend={legend}
      hint={hint}
      options={[
        { value: true, label: t('common.yes') },
        { value: false, label: t('common.no') },
        { value: null, label: t('common.unknown') },
      ]}
      chosen={(option) => option === (value ?? desk.draft[field])}
      onChoose={(option) => desk.set(field, option)}
    />
  );
}
