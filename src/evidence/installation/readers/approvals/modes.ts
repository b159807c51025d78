import settings from '../../../../../content/installation/approval-modes.json';
import type { ApprovalFact } from '../../facts';
import { type Block, linesIn } from '../../syntax/blocks';
import { asFields, asText } from '../../values';
import { stoppedBy } from './tool-rules';

/** A setting of a whole client. A value in neither list is left to a person. */
interface Mode {
  /** With dots where it may be nested. */
  setting: string;
  skipsThePerson: string[];
  keepsAsking: string[];
}

const MODES = settings.map((mode: Mode) => ({ ...mode, lastSteps: mode.setting.split('.').slice(-2) }));

/** The member of a block that holds a setting, whether its name is written with dots or as nested keys. */
function memberFor(setting: string, [holder, last = '']: string[], { fields, key }: Block): string | undefined {
  if (setting in fields) return setting;
  return key === holder && last in fields ? last : undefined;
}

function modeApprovals(block: Block): ApprovalFact[] {
  return MODES.flatMap(({ setting, lastSteps, skipsThePerson, keepsAsking }): ApprovalFact[] => {
    const member = memberFor(setting, lastSteps, block);
    const value = member === undefined ? undefined : block.fields[member];
    if (typeof value !== 'string' && typeof value !== 'boolean') return [];
    const isAmong = (values: string[]): boolean => values.some((one) => one.toLowerCase() === `${value}`.toLowerCase());
    if (isAmong(keepsAsking)) return [];
    // With a whole server stopped, nothing here tells whether it is the one under review: its name keeps that in doubt.
    const except = stoppedBy(block).map(({ server, tool }) => (tool === '*' && server !== '*' ? `${server}/*` : tool));
    const kind = isAmong(skipsThePerson) ? 'unasked' : 'unclear';
    return [
      { server: '*', kind, setting: `${setting}: ${value}`, tools: ['*'], except, lines: linesIn(block, member) },
    ];
  });
}

/** In Codex this pair approves every call, whatever a server's own mode. A profile counts when it is the chosen one. */
function codexFullAccess(block: Block): ApprovalFact[] {
  const { fields, key, parent } = block;
  if (fields.approval_policy === undefined && fields.sandbox_mode === undefined) return [];
  const isProfile = parent?.key === 'profiles';
  const file = isProfile ? (parent.parent?.fields ?? {}) : fields;
  const chosen = asText(file.profile);
  const profile = isProfile ? fields : asFields(asFields(file.profiles)[chosen ?? '']);
  const inForce = { ...file, ...profile };
  const [policy, sandbox] = [inForce.approval_policy, inForce.sandbox_mode].map((one) => asText(one)?.toLowerCase());
  if (policy !== 'never' || sandbox !== 'danger-full-access') return [];
  return [
    {
      server: '*',
      kind: isProfile && key !== chosen ? 'unclear' : 'unasked',
      setting: 'approval_policy = "never", sandbox_mode = "danger-full-access"',
      tools: ['*'],
      except: [],
      lines: linesIn(block, 'approval_policy' in fields ? 'approval_policy' : 'sandbox_mode'),
    },
  ];
}

/** Settings that decide for every server of a client. */
export const clientWideApprovals = (block: Block): ApprovalFact[] => [
  ...modeApprovals(block),
  ...codexFullAccess(block),
];
