package dev.basalt.net.internal.quic;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/** Makes a certificate, which the JDK has no API for. Bouncy Castle is slow to load, so only this class names it. */
final class SelfSigned {
    private SelfSigned() {}

    /** Clients pin the key, so the name and the dates mean nothing. */
    static byte[] certificate(KeyPair pair) throws IOException, GeneralSecurityException {
        X500Name name = new X500Name("CN=Basalt host");
        Date from = Date.from(Instant.EPOCH);
        Date until = Date.from(Instant.parse("9999-12-31T23:59:59Z"));
        try {
            return new JcaX509v3CertificateBuilder(name, BigInteger.ONE, from, until, name, pair.getPublic())
                    .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()))
                    .getEncoded();
        } catch (OperatorCreationException e) {
            throw new GeneralSecurityException(e);
        }
    }
}
