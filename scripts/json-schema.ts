import * as z from 'zod/mini';
import { backupSchema, caseFileSchema } from '../src/case/file-schema';

export function jsonSchema() {
  return {
    title: 'A Nullaosta case file or backup',
    ...z.toJSONSchema(z.union([caseFileSchema, backupSchema]), { reused: 'ref' }),
  };
}
