package dev.basalt.mixer.internal.decode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.BasaltException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Any input must load or be refused with a message of ours. {@code -Dbasalt.mutations=N} tries more. */
class DamageTest {
    @ParameterizedTest
    @ValueSource(strings = {"a.wav", "native.ogg", "six.ogg", "six.opus"})
    void randomDamageBehindGoodChecksumsIsSurvived(String name) {
        boolean wav = name.endsWith(".wav");
        byte[] whole = wav
                ? Shelf.wav(Shelf.fmt(1, 2, 8000, 24, true), Shelf.chunk("data", new byte[60]))
                : Shelf.resource(name);
        var random = new Random(1);
        int tries = Integer.getInteger("basalt.mutations", 100), refused = 0;
        for (int i = 0; i < tries; i++) {
            byte[] file = whole.clone();
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                file[random.nextInt(random.nextInt(4) == 0 ? 100 : file.length)] = (byte) random.nextInt();
            }
            try (var shelf = new Shelf()) {
                shelf.load(name, wav ? file : Shelf.resealed(file));
            } catch (BasaltException refusal) {
                assertThat(refusal).hasMessageStartingWith(name + ": ").hasMessageNotContaining("its loader failed");
                refused++;
            }
        }
        assertThat(refused).isBetween(1, tries - 1);
    }
}
