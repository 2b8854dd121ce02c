package dev.basalt.examples.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.Engine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxSoundTest {
    @Test
    void aBallIsHeardAsItLandsAndOnItsSide(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("mix.wav");
        assertThat(Engine.execute(new Sandbox(), "--headless", "--ticks=60", "--audio-out=" + file))
                .isZero();

        ShortBuffer mix = ByteBuffer.wrap(Files.readAllBytes(file))
                .position(44)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        int first = -1;
        double[] energy = new double[2];
        for (int i = 0; i < mix.limit(); i++) {
            if (first < 0 && Math.abs(mix.get(i)) > 2000) first = i / 2;
            energy[i % 2] += mix.get(i) * mix.get(i);
        }
        // The lowest ball falls 0.52 m, which takes a third of a second, to the right of the camera.
        assertThat(first / 48_000.0).isBetween(0.29, 0.36);
        assertThat(energy[1]).isGreaterThan(1.5 * energy[0]);
    }
}
