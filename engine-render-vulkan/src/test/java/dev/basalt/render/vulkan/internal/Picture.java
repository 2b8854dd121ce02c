package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A screenshot, as the JDK's own PNG reader sees it. */
record Picture(BufferedImage image) {
    static Picture read(Path file) {
        try {
            return new Picture(ImageIO.read(file.toFile()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int rgb(int x, int y) {
        return image.getRGB(x, y) & 0xffffff;
    }

    /** Asserts that a pixel is within two steps of a linear colour in each channel. */
    Picture shows(int x, int y, Color expected) {
        int wanted = expected.toSrgb();
        int actual = rgb(x, y);
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat(actual >> shift & 0xff)
                    .as("pixel (%d, %d) is %06x and should be %06x", x, y, actual, wanted)
                    .isCloseTo(wanted >> shift & 0xff, within(2));
        }
        return this;
    }

    Picture showsInMiddle(Color expected) {
        return shows(image.getWidth() / 2, image.getHeight() / 2, expected);
    }

    List<Integer> pixels() {
        return IntStream.range(0, image.getWidth() * image.getHeight())
                .mapToObj(i -> rgb(i % image.getWidth(), i / image.getWidth()))
                .toList();
    }

    int count(Color color) {
        return Collections.frequency(pixels(), color.toSrgb());
    }
}
