/** The primitives of `pbem/sealing/primitives.py`, from noble and `hpke`. `build.js` makes them settle at once. */

import { ed25519, x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { AEAD_AES_256_GCM, KDF_HKDF_SHA256, KEM_DHKEM_X25519_HKDF_SHA256 } from "@panva/hpke-noble";
import { CipherSuite } from "hpke";

// Not the browser's own curves: WebKit's refuse a few keys in a thousand.
const suite = new CipherSuite(KEM_DHKEM_X25519_HKDF_SHA256, KDF_HKDF_SHA256, AEAD_AES_256_GCM);

/** @type {Record<string, (...values: Uint8Array[]) => Promise<Uint8Array>>} */
const PRIMITIVES = {
  hkdf: async (seed, info) => hkdf(sha256, seed, undefined, info, 32),
  ed25519_public: async (secret) => ed25519.getPublicKey(secret),
  sign: async (secret, message) => ed25519.sign(message, secret),
  x25519_public: async (secret) => x25519.getPublicKey(secret),

  async verify(key, signature, message) {
    // As RFC 8032 has it, and not by the library's laxer default.
    if (!ed25519.verify(signature, message, key, { zip215: false })) throw new Error("no match");
    return new Uint8Array();
  },

  async encrypt(key, data, info) {
    const sealed = await suite.Seal(await suite.DeserializePublicKey(key), data, { info });
    return concatBytes(sealed.encapsulatedSecret, sealed.ciphertext);
  },

  async decrypt(secret, box, info) {
    const pair = {
      privateKey: await suite.DeserializePrivateKey(secret),
      publicKey: await suite.DeserializePublicKey(x25519.getPublicKey(secret)),
    };
    return suite.Open(pair, box.slice(0, suite.KEM.Nenc), box.slice(suite.KEM.Nenc), { info });
  },
};

/**
 * Run a primitive on values in hex. Return hex, or undefined if it refuses them.
 * @param {string} name @param {string[]} values
 */
export function run(name, ...values) {
  /** @type {(string | undefined)[]} */
  const settled = [];
  // Started inside `then`, since such a promise lets an error before its first `await` through.
  const answered = Promise.resolve().then(() =>
    PRIMITIVES[name](...values.map((value) => hexToBytes(value))),
  );
  answered.then(
    (answer) => settled.push(bytesToHex(answer)),
    () => settled.push(undefined),
  );
  if (!settled.length) throw new Error(`${name} has not settled at once`);
  return settled[0];
}
