package dev.basalt.timing;

import dev.basalt.app.Time;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.Cursors;
import dev.basalt.ecs.spi.RangeCursor;
import dev.basalt.math.Rotations;
import dev.basalt.timing.internal.FloatFields;
import dev.basalt.timing.internal.Ticks;
import dev.basalt.timing.internal.TweenProgress;
import dev.basalt.timing.internal.TweenProgressMut;
import java.util.HashMap;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Advances one tween by a tick. */
final class TweenPlayer {
    private final World world;
    private final Query<Tween> tweens;
    private final Query<TweenProgressMut> progresses;
    /** By component name, then by path. */
    private final Map<String, Map<String, FloatFields>> known = new HashMap<>();

    private final Vector4f start = new Vector4f();
    private final Vector3f origin = new Vector3f();
    private final Vector4f value = new Vector4f();
    private final Quaternionf from = new Quaternionf();
    private final Quaternionf to = new Quaternionf();

    void forgetFields() {
        known.clear();
    }

    TweenPlayer(World world) {
        this.world = world;
        tweens = world.query(Tween.class);
        progresses = world.query(TweenProgressMut.class);
    }

    void advance(long entity) {
        Tween tween = tweens.get(entity);
        long target = tween.target == Entities.NONE ? entity : tween.target;
        if (world.has(target, Disabled.class)) return;
        FloatFields fields = fields(tween, target);
        if (fields == null || !world.query(fields.columns()).contains(target) || play(entity, tween, target, fields)) {
            Players.finish(world, entity, Tween.class, TweenProgress.class);
        }
    }

    /** Returns whether the tween has ended. */
    private boolean play(long entity, Tween tween, long target, FloatFields fields) {
        RangeCursor cursor = world.query(fields.columns()).get(target);
        float[][] floats = Cursors.columns(cursor).floats;
        int row = cursor.firstRow();
        TweenProgressMut progress = progresses.get(entity);
        progress.getOrigin(origin);
        if (progress.elapsed() == 0) {
            start.zero();
            for (int i = 0; i < fields.count(); i++) {
                start.setComponent(i, floats[fields.first() + i][row] - shift(fields, target, i));
            }
            progress.start(start);
        }
        Time time = world.resource(Time.class);
        long passed = Ticks.of(progress.elapsed(), time) + Ticks.ONE;
        progress.elapsed(Ticks.seconds(passed, time));
        long length = Math.max(1, Ticks.of(tween.seconds, time));
        boolean ended = tween.legs() >= 0 && passed >= Ticks.of((double) tween.seconds * tween.legs(), time);
        // The tick in which a leg ends shows its end, not the start of the next.
        long leg = ended ? tween.legs() - 1 : (passed - 1) / length;
        float part = ended ? 1 : (float) (passed - leg * length) / length;
        progress.getStart(start);
        blend(tween, fields, tween.ease.at(tween.backAndForth && leg % 2 != 0 ? 1 - part : part));
        for (int i = 0; i < fields.count(); i++) {
            floats[fields.first() + i][row] = value.get(i) + shift(fields, target, i);
        }
        return ended;
    }

    /** Returns how far moves of the origin have shifted one of the floats since the tween was inserted. */
    private float shift(FloatFields fields, long target, int index) {
        if (fields.axis() < 0 || origin.get(fields.axis() + index) == 0) return 0;
        for (int i = 0; i < fields.unless().size(); i++) {
            if (world.has(target, fields.unless().get(i))) return 0;
        }
        return origin.get(fields.axis() + index);
    }

    private void blend(Tween tween, FloatFields fields, float part) {
        if (fields.rotation()) {
            from.set(start.x, start.y, start.z, start.w);
            to.set(tween.values[0], tween.values[1], tween.values[2], tween.values[3]);
            if (tween.relative) to.premul(from);
            Rotations.slerp(from, to, part, to);
            value.set(to.x, to.y, to.z, to.w);
            return;
        }
        for (int i = 0; i < fields.count(); i++) {
            float end = tween.relative ? start.get(i) + tween.values[i] : tween.values[i];
            value.setComponent(i, part == 1 ? end : start.get(i) + (end - start.get(i)) * part);
        }
    }

    private @Nullable FloatFields fields(Tween tween, long target) {
        Map<String, FloatFields> byPath = known.computeIfAbsent(tween.component, name -> new HashMap<>());
        FloatFields fields = byPath.get(tween.field);
        if (fields != null && fields.count() == tween.values.length) return fields;
        for (Class<?> type : world.components(target)) {
            if (ComponentSchema.of(type).name().equals(tween.component)) {
                fields = FloatFields.find(type, tween.field, tween.values.length);
                byPath.put(tween.field, fields);
                return fields;
            }
        }
        return null;
    }
}
