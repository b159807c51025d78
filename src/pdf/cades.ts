import { sha256 } from '@noble/hashes/sha2.js';
import * as asn1 from 'asn1js';
import {
  AlgorithmIdentifier,
  Attribute,
  type Certificate,
  ContentInfo,
  EncapsulatedContentInfo,
  getCrypto,
  IssuerAndSerialNumber,
  SignedAndUnsignedAttributes,
  SignedData,
  SignerInfo,
} from 'pkijs';
import { OID } from './oids';
import type { Signer } from './signer';

/** The three that PAdES B-B allows, in DER order. The time goes in the PDF's `/M`. */
function signedAttributes(certificate: Certificate, digest: Uint8Array): Attribute[] {
  const hash = new asn1.OctetString({ valueHex: sha256(new Uint8Array(certificate.toSchema().toBER())) });
  const sequence = (only: asn1.AsnType): asn1.Sequence => new asn1.Sequence({ value: [only] });
  return [
    new Attribute({ type: OID.contentType, values: [new asn1.ObjectIdentifier({ value: OID.data })] }),
    new Attribute({ type: OID.messageDigest, values: [new asn1.OctetString({ valueHex: digest })] }),
    new Attribute({ type: OID.signingCertificateV2, values: [sequence(sequence(sequence(hash)))] }),
  ];
}

/**
 * The detached CMS of a report. The verifier builds it again and compares, which catches a change in the parts that no
 * signature covers. So reports already issued depend on these exact bytes: another form needs another `OWN_UNIT`.
 */
export function encodeCades(certificate: Certificate, digest: Uint8Array, signature: Uint8Array): Uint8Array {
  const digestAlgorithm = new AlgorithmIdentifier({ algorithmId: OID.sha256 });
  const signed = new SignedData({
    version: 1,
    digestAlgorithms: [digestAlgorithm],
    encapContentInfo: new EncapsulatedContentInfo({ eContentType: OID.data }),
    certificates: [certificate],
    signerInfos: [
      new SignerInfo({
        version: 1,
        sid: new IssuerAndSerialNumber({ issuer: certificate.issuer, serialNumber: certificate.serialNumber }),
        digestAlgorithm,
        signedAttrs: new SignedAndUnsignedAttributes({ type: 0, attributes: signedAttributes(certificate, digest) }),
        signatureAlgorithm: new AlgorithmIdentifier({ algorithmId: OID.ecdsaWithSha256 }),
        signature: new asn1.OctetString({ valueHex: signature }),
      }),
    ],
  });
  return new Uint8Array(
    new ContentInfo({ contentType: OID.signedData, content: signed.toSchema() }).toSchema().toBER(),
  );
}

export async function signCades(content: Uint8Array<ArrayBuffer>, signer: Signer): Promise<Uint8Array> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', content));
  const attributes = signedAttributes(signer.certificate, digest).map((attribute) => attribute.toSchema());
  const engine = getCrypto(true);
  const { parameters } = await engine.getSignatureParameters(signer.privateKey, 'SHA-256');
  const signature = await engine.signWithPrivateKey(
    new asn1.Set({ value: attributes }).toBER(),
    signer.privateKey,
    parameters,
  );
  return encodeCades(signer.certificate, digest, new Uint8Array(signature));
}
