package dev.basalt.sprite.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Service;
import dev.basalt.sprite.CueReached;
import dev.basalt.sprite.SpriteAnimationColumns;
import dev.basalt.sprite.SpriteAnimationView;
import dev.basalt.sprite.SpriteColumns;
import dev.basalt.sprite.SpriteCue;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteTag;
import dev.basalt.sprite.TagFinished;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Each tag that has been played, with its sheet, by the id of its handle. */
@Service
final class Clips {
    private static final Logger LOG = LoggerFactory.getLogger(Clips.class);

    static final class Clip {
        private final SpriteTag tag;
        private final SpriteSheet sheet;
        private final int[] millis;
        private final int version;
        private final long sheetId;

        /** The frame of each step in one period. */
        private final int[] order;

        Clip(SpriteTag tag, SpriteSheet sheet, int version) {
            this.tag = tag;
            this.sheet = sheet;
            this.version = version;
            sheetId = tag.sheet().id();
            order = IntStream.range(0, tag.period()).map(tag::frameAt).toArray();
            millis = sheet.frames().stream().mapToInt(SpriteSheet.Frame::millis).toArray();
        }

        SpriteTag tag() {
            return tag;
        }

        /**
         * Lets time pass for one row, and returns the frame to show.
         *
         * @param ticksPerSecond durations are counted in ticks, in which the usual ones are exact
         */
        int advance(
                SpriteAnimationColumns rows,
                int row,
                float ticks,
                int ticksPerSecond,
                @Nullable Events<CueReached> cues,
                @Nullable Events<TagFinished> endings) {
            int step = rows.step()[row];
            boolean begins = step < 0;
            if (begins) step = 0;
            int frame = tag.frameAt(step);
            if (rows.finished()[row] != 0) return frame;
            if (begins) announce(rows.entities()[row], frame, cues);
            float elapsed = begins ? 0 : rows.elapsed()[row] + ticks * rows.speed()[row];
            for (float length = ticksOf(frame, ticksPerSecond);
                    elapsed >= length;
                    length = ticksOf(frame, ticksPerSecond)) {
                if (tag.repeat() > 0 && step + 1L >= tag.steps()) {
                    rows.finished()[row] = 1;
                    if (endings != null) endings.emit(new TagFinished(rows.entities()[row], tag.asset()));
                    break;
                }
                elapsed -= length;
                step = tag.repeat() == 0 ? (step + 1) % tag.period() : step + 1;
                frame = tag.frameAt(step);
                announce(rows.entities()[row], frame, cues);
            }
            rows.step()[row] = step;
            rows.elapsed()[row] = elapsed;
            return frame;
        }

        private float ticksOf(int frame, int ticksPerSecond) {
            return millis[frame] * ticksPerSecond / 1000f;
        }

        private void announce(long entity, int frame, @Nullable Events<CueReached> cues) {
            List<Asset<SpriteCue>> reached = sheet.frames().get(frame).cues();
            for (int i = 0; cues != null && i < reached.size(); i++) {
                cues.emit(new CueReached(entity, reached.get(i), frame));
            }
        }
    }

    private final AssetManager assets;
    private final Long2ObjectOpenHashMap<Clip> byId = new Long2ObjectOpenHashMap<>();
    private final List<Clip> all = new ArrayList<>();

    Clips(AssetManager assets) {
        this.assets = assets;
    }

    /** Waits for the file if need be, so that a tick never depends on the disk's speed. */
    Clip of(Asset<SpriteTag> handle) {
        Clip clip = byId.get(handle.id());
        if (clip == null) {
            SpriteTag tag = assets.require(handle);
            clip = new Clip(tag, assets.require(tag.sheet()), assets.version(tag.sheet()));
            byId.put(handle.id(), clip);
            all.add(clip);
        }
        return clip;
    }

    /** Advances a range of rows. The queries serve for the rare changes that need a handle itself. */
    void advance(
            SpriteAnimationColumns animations,
            SpriteColumns sprites,
            Query<SpriteAnimationView> tags,
            Query<SpriteMut> sheets,
            float ticks,
            int ticksPerSecond,
            @Nullable Events<CueReached> cues,
            @Nullable Events<TagFinished> endings) {
        long[] tagIds = animations.tag();
        long[] sheetIds = sprites.sheet();
        int[] frames = sprites.frame();
        int[] steps = animations.step();
        int[] finished = animations.finished();
        float[] elapsed = animations.elapsed();
        float[] speeds = animations.speed();
        Clip clip = null;
        for (int row = animations.firstRow(), end = animations.endRow(); row < end; row++) {
            if (clip == null || tagIds[row] != tagIds[row - 1]) clip = byId.get(tagIds[row]);
            if (clip == null) {
                Asset<SpriteTag> handle = tags.get(animations.entities()[row]).tag();
                if (handle == null) continue;
                clip = of(handle);
            }
            if (sheetIds[row] != clip.sheetId) {
                sheets.get(animations.entities()[row]).sheet(clip.tag.sheet());
            }
            int step = steps[row];
            if (step >= 0 && step < clip.order.length && finished[row] == 0) {
                // Most ticks stay within a frame.
                int frame = clip.order[step];
                float later = elapsed[row] + ticks * speeds[row];
                if (later < clip.ticksOf(frame, ticksPerSecond)) {
                    elapsed[row] = later;
                    frames[row] = frame;
                    continue;
                }
            }
            frames[row] = clip.advance(animations, row, ticks, ticksPerSecond, cues, endings);
        }
    }

    void followReloads() {
        for (int i = 0; i < all.size(); i++) {
            Clip old = all.get(i);
            int version = assets.version(old.tag.sheet());
            if (version == old.version) continue;
            SpriteSheet sheet = assets.require(old.tag.sheet());
            Asset<SpriteTag> handle = old.tag.asset();
            boolean remains = handle.equals(SpriteTag.all(old.tag.sheet()))
                    || sheet.tags().stream().anyMatch(tag -> tag.asset().equals(handle));
            if (!remains) LOG.warn("{} has gone from its file; playing its old frames", handle);
            all.set(
                    i,
                    remains ? new Clip(assets.require(handle), sheet, version) : new Clip(old.tag, old.sheet, version));
            byId.put(handle.id(), all.get(i));
        }
    }
}
