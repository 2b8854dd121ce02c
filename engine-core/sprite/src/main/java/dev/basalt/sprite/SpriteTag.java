package dev.basalt.sprite;

import dev.basalt.asset.Asset;

/**
 * A named run of frames. Playing it goes through <i>steps</i>, each of which shows one frame for that frame's duration.
 *
 * @param asset this tag's own handle
 * @param sheet the file whose frames it names
 * @param from the lowest frame, from 0
 * @param to the highest frame, which is included
 * @param repeat how many passes it makes, or 0 to loop. Each way of a ping-pong is one pass
 * @param text its user data, or an empty string
 */
public record SpriteTag(
        Asset<SpriteTag> asset,
        Asset<SpriteSheet> sheet,
        String name,
        int from,
        int to,
        Direction direction,
        int repeat,
        String text) {
    /** The order of a tag's frames. A ping-pong shows the frame at which it turns only once. */
    public enum Direction {
        FORWARD,
        REVERSE,
        PING_PONG,
        PING_PONG_REVERSE
    }

    /** Checks the range. */
    public SpriteTag {
        if (from < 0 || to < from || repeat < 0) {
            throw new IllegalArgumentException(
                    "the tag '" + name + "' cannot play frames " + from + " to " + to + ", " + repeat + " times");
        }
    }

    /** Returns a handle to a sheet's tag by its name. The generated {@code Assets} class has these as constants. */
    public static Asset<SpriteTag> of(Asset<SpriteSheet> sheet, String name) {
        return sheet.part(SpriteTag.class, "tag/" + name);
    }

    /** Returns a handle to a tag that every sheet has, which loops over all its frames. */
    public static Asset<SpriteTag> all(Asset<SpriteSheet> sheet) {
        return sheet.part(SpriteTag.class, "frames");
    }

    /** Returns the number of steps after which the order of frames begins again. */
    public int period() {
        return bounces() ? 2 * (to - from) : to - from + 1;
    }

    /** Returns the number of steps in all its passes, or 0 if it loops. */
    public long steps() {
        if (repeat == 0) return 0;
        return bounces() ? 1 + (long) repeat * (to - from) : (long) repeat * period();
    }

    /** Returns the frame that a step shows. */
    public int frameAt(int step) {
        int period = period();
        int place = step >= 0 && step < period ? step : Math.floorMod(step, period);
        int distance = place <= to - from ? place : period - place;
        return direction == Direction.FORWARD || direction == Direction.PING_PONG ? from + distance : to - distance;
    }

    private boolean bounces() {
        return to > from && (direction == Direction.PING_PONG || direction == Direction.PING_PONG_REVERSE);
    }
}
