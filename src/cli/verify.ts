import { openPdf } from '../pdf/open';
import { describeVerification } from '../pdf/verification-words';
import { onlyFile, readBytes } from './input';
import { type Call, EXIT, print, printJson } from './terminal';

export async function run(call: Call): Promise<number> {
  const { verification, caseFile } = await openPdf(await readBytes(onlyFile(call)));
  const { intact, signers } = verification;
  const { headline, details } = describeVerification(verification, caseFile !== undefined);
  if (call.options.json) printJson({ intact, signers });
  else print(...[headline, ...details].map(call.say));
  return intact ? EXIT.done : EXIT.signature;
}
