import { assessCase } from '../assessment/assess-case';
import { gapsOf } from '../assessment/gaps';
import { localDay } from '../case/clock';
import { caseTitle, personName } from '../case/names';
import { loadAdvisories, loadChecklist, loadRowTexts } from '../checklist/load';
import { nameIgnoredReviews, readCase } from './input';
import { type Call, print, printJson, warn } from './terminal';

export async function run(call: Call): Promise<number> {
  const { t } = call;
  const input = await readCase(call);
  const facts = { checklist: await loadChecklist(), advisories: await loadAdvisories() };
  const { assessment } = assessCase(input.subject, input.trust, facts, localDay(new Date()));
  const { verdict, requirements, rows, decision } = assessment;
  nameIgnoredReviews(call, input);
  for (const gap of gapsOf(assessment, call)) warn(gap);
  if (call.options.json) {
    printJson({
      verdict,
      requirements: Object.fromEntries(requirements.map(({ requirement, state }) => [requirement.id, state])),
    });
    return input.exit;
  }

  const rowText = await loadRowTexts(call.language);
  const width = Math.max(...rows.map((row) => t(`common.rowVerdict.${row.verdict}`).length));
  print(
    caseTitle(assessment.description, call),
    `${t(`common.verdict.${verdict}`)} (${verdict})`,
    t(`common.verdictMeaning.${verdict}`),
    '',
    ...rows.map(
      (row) =>
        `${String(row.row).padStart(2)}  ${t(`common.rowVerdict.${row.verdict}`).padEnd(width)}  ${rowText(row.row).title}`,
    ),
  );
  if (decision) {
    const { status, value, entry } = decision;
    const by = t('cases.decision.by', { name: personName(entry.body.author, call), date: call.date(entry.body.at) });
    print(
      '',
      `${by}: ${t(status === 'standing' ? `common.decision.${value.outcome}` : `common.decisionStatus.${status}`)}`,
    );
  }
  return input.exit;
}
