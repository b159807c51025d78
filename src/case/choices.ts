// What the owner chooses from. Apart from the schemas, so that the first screen loads without zod.
export const USES = ['read', 'draft', 'send', 'change', 'delete', 'pay'] as const;
export const DATA_KINDS = ['customers', 'accounts', 'stock', 'documents', 'staff', 'sensitive'] as const;
export const STAGES = ['planned', 'installed'] as const;
export const PEOPLE = ['one', 'several'] as const;
export const SUPPLIERS = ['vendor', 'integrator', 'ourselves', 'third-party'] as const;
export const SIGN_INS = ['account', 'key', 'none'] as const;
