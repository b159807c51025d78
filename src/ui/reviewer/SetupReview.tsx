import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { disagreements } from '../../assessment/disagreements';
import type { Assessment } from '../../assessment/types';
import { personName } from '../../case/names';
import { Fold } from '../forms/Fold';
import { descriptionLines, Summary } from '../forms/Summary';
import { RuledOut } from '../results/RequirementHead';
import { SetupSummary } from '../results/SetupSummary';
import { useApp } from '../shell/app';
import { Confirmation } from './Confirmation';
import type { Reviewing } from './reviewing';

function Described({ description }: Pick<Assessment, 'description'>): JSX.Element {
  return (
    <div class="compact-summaries">
      <Summary lines={descriptionLines(description, useApp())} />
    </div>
  );
}

/** In view even while the setup is folded: where owner and integrator disagree, and what the setup rules out. */
export function SetupNotes({ assessment }: { assessment: Assessment }): JSX.Element {
  const app = useApp();
  const { t, list } = app;
  const { setups, requirements } = assessment;
  const ruledOut = requirements.filter((result) => result.ruledOut.length > 0);
  const differences = disagreements(assessment, app);
  const names = list(setups.map(({ entry }) => personName(entry.body.author, app)));
  return (
    <>
      {differences.length > 0 && (
        <div class="notice" data-tone="warn">
          <h3>{t('reviewer.setup.disagree')}</h3>
          <ul>
            {differences.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </div>
      )}
      {ruledOut.length > 0 && (
        <Fold summary={t('reviewer.setup.ruledOut', { count: ruledOut.length, names })}>
          <div class="ruled-out">
            <RuledOut results={ruledOut} />
          </div>
        </Fold>
      )}
    </>
  );
}

function Setups({ assessment: { setups, description } }: { assessment: Assessment }): JSX.Element {
  const app = useApp();
  const { t } = app;
  return (
    <>
      {setups.length === 0 && <p>{t('reviewer.setup.none')}</p>}
      {setups.map(({ entry, value }) => (
        <div key={entry.id} class="stack compact-summaries">
          <h3>{t('reviewer.setup.by', { name: personName(entry.body.author, app) })}</h3>
          <SetupSummary setup={value} />
        </div>
      ))}
      <Fold summary={t('cases.described')} startsOpen={setups.length === 0}>
        <Described description={description} />
      </Fold>
    </>
  );
}

/** A setup that was confirmed once, and has not been stated again since, is folded. */
export function SetupReview({ reviewing, isKnown }: { reviewing: Reviewing; isKnown: boolean }): JSX.Element {
  const { t } = useApp();
  const { received } = reviewing;
  const setups = useMemo(() => <Setups assessment={received} />, [received]);
  return (
    <div class="stack narrow" id="setup">
      {isKnown ? <Fold summary={t('reviewer.setup.show')}>{setups}</Fold> : setups}
      {received.setups.length > 0 && <Confirmation reviewing={reviewing} label={t('reviewer.setup.confirm')} />}
    </div>
  );
}
