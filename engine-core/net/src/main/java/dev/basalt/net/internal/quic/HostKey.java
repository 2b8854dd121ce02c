package dev.basalt.net.internal.quic;

import dev.basalt.app.BasaltException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host's lasting key, in a PEM file with the certificate that carries its public half through TLS. */
record HostKey(PrivateKey key, X509Certificate certificate) {
    private static final String KEY = "PRIVATE KEY";
    private static final String CERTIFICATE = "CERTIFICATE";

    /** Reads the file, or makes one that only its owner can read. A damaged file is never replaced. */
    static HostKey readOrCreate(Path file) {
        try {
            if (!Files.exists(file)) create(file);
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            var certificate = (X509Certificate) CertificateFactory.getInstance("X.509")
                    .generateCertificate(new ByteArrayInputStream(block(text, CERTIFICATE)));
            PrivateKey key = KeyFactory.getInstance(certificate.getPublicKey().getAlgorithm())
                    .generatePrivate(new PKCS8EncodedKeySpec(block(text, KEY)));
            return new HostKey(key, certificate);
        } catch (IOException e) {
            throw new BasaltException("Cannot keep the host's key in " + file + ": " + e, e);
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new BasaltException(
                    file + " does not hold a host's key (" + e.getMessage() + "). Restore it, or delete it to get a"
                            + " new key, which players who have joined before must accept anew.",
                    e);
        }
    }

    static String fingerprint(PublicKey key) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(key.getEncoded()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    @Override
    public String toString() {
        return fingerprint(certificate.getPublicKey());
    }

    private static void create(Path file) throws IOException, GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new java.security.spec.ECGenParameterSpec("secp256r1"));
        KeyPair pair = generator.generateKeyPair();
        String text = pem(KEY, pair.getPrivate().getEncoded()) + pem(CERTIFICATE, SelfSigned.certificate(pair));
        // A temporary file is made for its owner alone.
        Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
        Path draft = Files.writeString(Files.createTempFile(folder, "host-key", ".part"), text);
        try {
            Files.move(draft, file);
        } catch (FileAlreadyExistsException anotherHostWasFirst) {
            Files.delete(draft);
        }
    }

    private static String pem(String label, byte[] content) {
        String body = Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(content);
        return "-----BEGIN " + label + "-----\n" + body + "\n-----END " + label + "-----\n";
    }

    private static byte[] block(String text, String label) {
        Matcher found =
                Pattern.compile("-----BEGIN " + label + "-----([^-]*)-----END").matcher(text);
        if (!found.find()) throw new IllegalArgumentException("it has no " + label + " block");
        return Base64.getMimeDecoder().decode(found.group(1));
    }
}
