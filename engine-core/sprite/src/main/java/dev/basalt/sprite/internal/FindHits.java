package dev.basalt.sprite.internal;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.With;
import dev.basalt.sprite.HitBegan;
import dev.basalt.sprite.HitEnded;
import dev.basalt.sprite.HitboxesView;
import dev.basalt.sprite.Hits;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.Sprite;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import dev.basalt.sprite.SpriteView;
import dev.basalt.sprite.internal.aseprite.AsepriteLoader;
import dev.basalt.transform.WorldTransform;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Sweeps this tick's hitboxes along X, and tells what differs from {@link Hits}. Events go out in the order of entities
 * and boxes, so nothing depends on rows. Its fields are scratch.
 */
final class FindHits {
    private static final Comparator<HitBegan> ORDER =
            (a, b) -> compare(a, b.entity(), b.box(), b.other(), b.otherBox());

    private final List<Box> boxes = new ArrayList<>();
    private final List<HitBegan> began = new ArrayList<>();
    private final List<HitBegan> lasting = new ArrayList<>();
    private final BitSet seen = new BitSet();

    /** Each box's left edge, as bits that sort, over its index. */
    private long[] sweep = new long[64];

    private int count;

    @Run
    void find(
            @With({Sprite.class, WorldTransform.class}) Query<HitboxesView> owners,
            Query<SpriteView> sprites,
            Query<WorldTransformView> places,
            PixelScale scale,
            AssetManager assets,
            Hits hits,
            Events<HitBegan> beginnings,
            Events<HitEnded> endings) {
        if (hits.count() == 0 && owners.count() == 0) return;
        count = 0;
        for (HitboxesView owner : owners) {
            gather(owner.entity(), owner, sprites.get(owner.entity()), places.get(owner.entity()), scale, assets);
        }
        sweep(hits);
        report(hits, beginnings, endings);
    }

    private void gather(
            long entity,
            HitboxesView hitboxes,
            SpriteView sprite,
            WorldTransformView place,
            PixelScale scale,
            AssetManager assets) {
        Asset<SpriteSheet> handle = sprite.sheet();
        if (handle == null) return;
        SpriteSheet sheet = assets.require(handle);
        int index = Math.max(0, Math.min(sprite.frame(), sheet.frames().size() - 1));
        SpriteSheet.Frame frame = sheet.frames().get(index);
        float perX = (sprite.flipX() ? -1 : 1) / scale.pixelsPerMeter();
        float perY = (sprite.flipY() ? -1 : 1) / scale.pixelsPerMeter();
        for (int i = 0; i < sheet.slices().size(); i++) {
            SpriteSlice slice = sheet.slices().get(i);
            SpriteSlice.Key key = slice.at(index);
            if (key == null || slice.name().equalsIgnoreCase(AsepriteLoader.PIVOT_SLICE)) continue;
            if (count == boxes.size()) boxes.add(new Box(slice.asset()));
            Box box = boxes.get(count++);
            box.entity = entity;
            box.slice = slice.asset();
            box.layers = hitboxes.layers();
            box.mask = hitboxes.mask();
            box.halfDepth = hitboxes.depth() / 2;
            float halfWidth = key.bounds().width() / 2f;
            float halfHeight = key.bounds().height() / 2f;
            float across = (key.bounds().x() + halfWidth - frame.pivotX()) * perX;
            float up = (frame.pivotY() - key.bounds().y() - halfHeight) * perY;
            box.x = place.positionX() + place.xAxisX() * across + place.yAxisX() * up;
            box.y = place.positionY() + place.xAxisY() * across + place.yAxisY() * up;
            box.z = place.positionZ();
            box.acrossX = place.xAxisX() * halfWidth * perX;
            box.acrossY = place.xAxisY() * halfWidth * perX;
            box.upX = place.yAxisX() * halfHeight * perY;
            box.upY = place.yAxisY() * halfHeight * perY;
            box.left = box.x - box.reach(1, 0);
            box.right = box.x + box.reach(1, 0);
        }
    }

    private void report(Hits hits, Events<HitBegan> beginnings, Events<HitEnded> endings) {
        for (int i = 0; i < hits.count(); i++) {
            HitBegan old = hits.get(i);
            if (seen.get(i)) lasting.add(old);
            else endings.emit(new HitEnded(old.entity(), old.box(), old.other(), old.otherBox()));
        }
        if (!began.isEmpty()) {
            began.sort(ORDER);
            began.forEach(beginnings::emit);
            lasting.addAll(began);
            lasting.sort(ORDER);
        }
        hits.set(lasting);
        began.clear();
        lasting.clear();
        seen.clear();
    }

    private void sweep(Hits hits) {
        if (sweep.length < count) sweep = new long[2 * count];
        for (int i = 0; i < count; i++) {
            int bits = Float.floatToIntBits(boxes.get(i).left);
            sweep[i] = (long) (bits ^ (bits >> 31 & Integer.MAX_VALUE)) << 32 | i;
        }
        LongArrays.quickSort(sweep, 0, count);
        for (int i = 0; i < count; i++) {
            Box a = boxes.get((int) sweep[i]);
            for (int j = i + 1; j < count; j++) {
                Box b = boxes.get((int) sweep[j]);
                if (!(b.left < a.right)) break;
                boolean tellA = (a.mask & b.layers) != 0;
                boolean tellB = (b.mask & a.layers) != 0;
                if (!(tellA || tellB) || a.entity == b.entity || !a.overlaps(b)) continue;
                if (tellA) note(hits, a, b);
                if (tellB) note(hits, b, a);
            }
        }
    }

    private void note(Hits hits, Box own, Box other) {
        for (int low = 0, high = hits.count() - 1; low <= high; ) {
            int middle = (low + high) >>> 1;
            int order = compare(hits.get(middle), own.entity, own.slice, other.entity, other.slice);
            if (order == 0) {
                seen.set(middle);
                return;
            }
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        began.add(new HitBegan(own.entity, own.slice, other.entity, other.slice));
    }

    private static int compare(HitBegan hit, long entity, Asset<?> box, long other, Asset<?> otherBox) {
        if (hit.entity() != entity) return Long.compare(hit.entity(), entity);
        if (hit.other() != other) return Long.compare(hit.other(), other);
        return hit.box().id() != box.id()
                ? Long.compare(hit.box().id(), box.id())
                : Long.compare(hit.otherBox().id(), otherBox.id());
    }
}
