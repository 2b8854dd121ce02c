package dev.basalt.net;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bad link to simulate. It acts on every UDP packet that this machine sends and receives, beneath QUIC, so a delay of
 * 75 ms on one machine makes a round trip of 150 ms.
 *
 * @param delayMillis how long each packet is held, up to 10,000
 * @param jitterMillis the most that the delay varies by, either way; it does not change the order of packets
 * @param loss the chance that a packet is dropped, from 0 to 1
 * @param duplication the chance that a packet arrives twice
 * @param reordering the chance that a packet is held back, so that later ones overtake it
 */
public record LinkConditions(float delayMillis, float jitterMillis, float loss, float duplication, float reordering) {
    /** The link as it is. */
    public static final LinkConditions PERFECT = new LinkConditions(0, 0, 0, 0, 0);

    private static final int MAX_MILLIS = 10_000;
    private static final List<String> NAMES = List.of("delay", "jitter", "loss", "duplicate", "reorder");
    private static final Pattern PART =
            Pattern.compile("([a-z]+)\\s*=\\s*(\\d{1,9}(?:\\.\\d{0,9})?|\\.\\d{1,9})\\s*(ms|s|%|)");

    /** Refuses values that are out of range. */
    public LinkConditions {
        if (!(Math.min(delayMillis, jitterMillis) >= 0 && Math.max(delayMillis, jitterMillis) <= MAX_MILLIS)) {
            throw new IllegalArgumentException("A link's delay and jitter must be from 0 to " + MAX_MILLIS + " ms");
        }
        for (float chance : new float[] {loss, duplication, reordering}) {
            if (!(chance >= 0 && chance <= 1)) {
                throw new IllegalArgumentException("A link's chances must be from 0 to 1, or from 0% to 100%");
            }
        }
    }

    /**
     * Reads the text of {@code --link}, such as {@code delay=75ms,jitter=5ms,loss=10%,duplicate=1%,reorder=2%}. What is
     * left out is 0.
     *
     * @throws IllegalArgumentException if the text is not of that form
     */
    public static LinkConditions parse(String text) {
        float[] values = new float[NAMES.size()];
        Set<String> seen = new HashSet<>();
        for (String part : text.split(",", -1)) {
            if (part.isBlank()) continue;
            Matcher found = PART.matcher(part.strip().toLowerCase(Locale.ROOT));
            int index = found.matches() ? NAMES.indexOf(found.group(1)) : -1;
            boolean isTime = index < 2;
            if (index < 0 || found.group(3).endsWith(isTime ? "%" : "s")) {
                throw new IllegalArgumentException("Cannot read '" + part.strip() + "'. A link is written like"
                        + " delay=75ms,jitter=5ms,loss=10%,duplicate=1%,reorder=2%");
            }
            if (!seen.add(found.group(1))) {
                throw new IllegalArgumentException("The link's " + found.group(1) + " is given twice");
            }
            float number = Float.parseFloat(found.group(2));
            values[index] = switch (found.group(3)) {
                case "%" -> number / 100;
                case "s" -> number * 1000;
                default -> number;
            };
        }
        return new LinkConditions(values[0], values[1], values[2], values[3], values[4]);
    }
}
