package dev.glyphweft.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Locks saves with AES-GCM. A key built into a game stops casual editing, not a determined person.
 */
public final class SaveKey {
  private static final int ROUNDS = 20_000;
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  private final SecretKey key;

  /** Makes the key for a passphrase and a game, which takes some milliseconds. */
  public SaveKey(String passphrase, String gameId) {
    try {
      PBEKeySpec recipe =
          new PBEKeySpec(
              passphrase.toCharArray(), ("glyphweft save " + gameId).getBytes(UTF_8), ROUNDS, 256);
      key =
          new SecretKeySpec(
              SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                  .generateSecret(recipe)
                  .getEncoded(),
              "AES");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JVM has PBKDF2.", e);
    }
  }

  /**
   * Returns the header, a fresh nonce and the locked bytes. The header is checked but not hidden.
   */
  byte[] lock(byte[] header, byte[] plain) {
    byte[] nonce = new byte[NONCE_BYTES];
    new SecureRandom().nextBytes(nonce);
    try {
      byte[] locked = cipher(Cipher.ENCRYPT_MODE, header, nonce).doFinal(plain);
      return ByteBuffer.allocate(header.length + nonce.length + locked.length)
          .put(header)
          .put(nonce)
          .put(locked)
          .array();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JVM has AES-GCM.", e);
    }
  }

  /** Returns what was locked, or nothing if the key is another or a byte has changed. */
  Optional<byte[]> unlock(byte[] header, byte[] file) {
    int start = header.length + NONCE_BYTES;
    try {
      return file.length < start + TAG_BITS / 8
          ? Optional.empty()
          : Optional.of(
              cipher(Cipher.DECRYPT_MODE, header, Arrays.copyOfRange(file, header.length, start))
                  .doFinal(file, start, file.length - start));
    } catch (GeneralSecurityException _) {
      return Optional.empty();
    }
  }

  private Cipher cipher(int mode, byte[] header, byte[] nonce) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, key, new GCMParameterSpec(TAG_BITS, nonce));
    cipher.updateAAD(header);
    return cipher;
  }
}
