import { writeFileSync } from 'node:fs';
import { jsonSchema } from './json-schema';

writeFileSync('docs/case.schema.json', `${JSON.stringify(jsonSchema(), null, 1)}\n`);
