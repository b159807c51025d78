import { type ComponentType, createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type Assessed, assessCase } from '../../assessment/assess-case';
import type { Case } from '../../case/case';
import { localDay } from '../../case/clock';
import { seal, type Unsealed, withEntry } from '../../case/seal';
import type { AdvisoryList } from '../../checklist/advisories';
import type { Assistant } from '../../checklist/assistants';
import {
  loadAdvisories,
  loadAssistants,
  loadChecklist,
  loadRequirementTexts,
  loadRowTexts,
  type RequirementTexts,
  type RowTexts,
} from '../../checklist/load';
import type { Checklist } from '../../checklist/schema';
import type { Message } from '../../i18n/keys';
import { loadTranslator } from '../../i18n/load';
import { explain } from '../../i18n/refusal';
import type { Translator } from '../../i18n/translator';
import type { StoredCase } from '../../storage/cases';
import { fetchRules } from '../forms/MaskingRules';
import type { View } from '../shell/app';
import '../results/case.css';

export interface Content {
  checklist: Checklist;
  advisories: AdvisoryList;
  assistants: Assistant[];
  rowText: RowTexts;
  requirementText: RequirementTexts;
}

const ContentContext = createContext<Content | undefined>(undefined);

export function useContent(): Content {
  const content = useContext(ContentContext);
  if (!content) throw new Error('Outside a view with content');
  return content;
}

async function loadContent(language: string): Promise<{ translator: Translator; content: Content }> {
  const [translator, checklist, advisories, assistants, rowText, requirementText] = await Promise.all([
    loadTranslator(language),
    loadChecklist(),
    loadAdvisories(),
    loadAssistants(),
    loadRowTexts(language),
    loadRequirementTexts(language),
    // So that what is typed on these screens is saved from the first key.
    fetchRules(),
  ]);
  return { translator, content: { checklist, advisories, assistants, rowText, requirementText } };
}

/** A document has one language. Its views share these, and so what the translator has already looked up. */
let shared: Awaited<ReturnType<typeof loadContent>> | undefined;

/** A view that assesses cases, and so needs the whole checklist and every dictionary. */
export async function viewWithContent(language: string, Inner: ComponentType): Promise<View> {
  shared ??= await loadContent(language);
  const { translator, content } = shared;
  return {
    translator,
    Component: () => (
      <ContentContext.Provider value={content}>
        <Inner />
      </ContentContext.Provider>
    ),
  };
}

/** Enough for two screens, each with the case as received and as it would stand with the draft. */
const REMEMBERED = 4;
const recentlyAssessed = new Map<string, Assessed>();

/**
 * Several parts of one screen, and the next screen, ask about the same case, which is assessed once for them all.
 * Entries and evidence are named by their hashes, so equal names mean an equal case.
 */
function assessOnce({ subject, trust }: Pick<StoredCase, 'subject' | 'trust'>, content: Content): Assessed {
  const today = localDay(new Date());
  const entries = subject.entries.map(({ id }) => id);
  const inputs = JSON.stringify([subject.id, entries, [...subject.evidence.keys()], [...trust], today]);
  const assessed = recentlyAssessed.get(inputs) ?? assessCase(subject, trust, content, today);
  recentlyAssessed.delete(inputs);
  recentlyAssessed.set(inputs, assessed);
  for (const oldest of [...recentlyAssessed.keys()].slice(0, -REMEMBERED)) recentlyAssessed.delete(oldest);
  return assessed;
}

export function useAssessed({ subject, trust }: StoredCase): Assessed {
  const content = useContent();
  return useMemo(() => assessOnce({ subject, trust }, content), [subject, trust, content]);
}

export interface Previewed extends Assessed {
  subject: Case;
  /** Why the draft could not be sent as it is. The assessment then leaves it out. */
  problem?: Message;
}

/** The case as it would stand if the draft were sent now. */
export function usePreview({ subject, trust }: StoredCase, draft: Unsealed | undefined): Previewed {
  const content = useContent();
  const written = JSON.stringify(draft);
  return useMemo(() => {
    const today = localDay(new Date());
    try {
      const entry = draft && seal(subject, trust, draft, `${today}T23:59:59Z`);
      const trusted = entry ? new Set([...trust, entry.id]) : trust;
      const after = entry ? withEntry(subject, entry, trusted) : subject;
      return { ...assessOnce({ subject: after, trust: trusted }, content), subject: after };
    } catch (error) {
      return { ...assessOnce({ subject, trust }, content), subject, problem: explain(error) };
    }
  }, [subject, trust, written, content]);
}
