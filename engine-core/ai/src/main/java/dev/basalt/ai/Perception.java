package dev.basalt.ai;

import dev.basalt.ai.internal.PointGrid;
import dev.basalt.app.Time;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Service;
import dev.basalt.ecs.With;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Works out what each entity with {@link Senses} sees and hears. */
final class Perception {
    private static final float SQUARE = 16;

    private Perception() {}

    /** What can be seen in this tick. It is listed afresh before it is read, so it is no state. */
    @Service
    static final class Subjects {
        final PointGrid grid = new PointGrid();
        final LongArrayList entities = new LongArrayList();
    }

    /** What one thread needs to cast a line. */
    static final class Sightline {
        final PointGrid.Found found = new PointGrid.Found();
        final Vector3f eye = new Vector3f(), forward = new Vector3f(), point = new Vector3f();
        private final Ray ray = new Ray();
        private final Hit hit = new Hit();

        void begin(SensesView senses, WorldTransformView place) {
            place.getPosition(eye).add(0, senses.eyeHeight(), 0);
            place.getZAxis(forward).normalize(-1);
        }

        /** Returns whether nothing but the two themselves is between the eye and the point. */
        boolean isClear(
                SensesView senses, Awareness awareness, long subject, Physics physics, Query<ParentView> parents) {
            float distance = eye.distance(point);
            if (distance < 0.02f) return true;
            QueryFilter filter = awareness.filter;
            if (filter == null || filter.mask() != senses.blockedBy() || filter.ignored() != senses.entity()) {
                filter = new QueryFilter(senses.blockedBy(), senses.entity(), false);
                awareness.filter = filter;
            }
            ray.set(eye.x, eye.y, eye.z, point.x - eye.x, point.y - eye.y, point.z - eye.z);
            // A little short, so that the floor does not hide a point that lies on it.
            if (!physics.raycast(ray, distance - 0.01f, filter, hit)) return true;
            return isPartOf(hit.entity(), subject, parents) || isPartOf(subject, hit.entity(), parents);
        }

        private static boolean isPartOf(long part, long whole, Query<ParentView> parents) {
            long at = part;
            while (at != whole && parents.contains(at)) at = parents.get(at).id();
            return at == whole;
        }
    }

    static final class Sight {
        @Run
        void list(Subjects subjects, @With(Noticeable.class) Query<WorldTransformView> places) {
            subjects.grid.clear();
            subjects.entities.clear();
            for (WorldTransformView place : places) {
                subjects.grid.add(place.positionX(), place.positionZ());
                subjects.entities.add(place.entity());
            }
            subjects.grid.sort(SQUARE);
        }

        @Each
        void look(
                SensesView senses,
                WorldTransformView place,
                Awareness awareness,
                @Read Subjects subjects,
                Query<NoticeableView> noticeables,
                Query<WorldTransformView> places,
                Query<ParentView> parents,
                Physics physics,
                Time time,
                Events<Noticed> noticed,
                @Scratch Sightline line) {
            // Those who are still in sight get their strength back below.
            float fade = time.dt() / Math.max(senses.memory(), time.dt());
            for (int i = 0; i < awareness.traces.size(); i++) awareness.traces.get(i).strength -= fade;
            line.begin(senses, place);
            float cosine = Maths.cos(senses.fieldOfView() / 2);
            subjects.grid.find(line.eye.x, line.eye.z, senses.sightRange(), line.found);
            int seen = 0;
            for (int i = 0; i < line.found.count && seen < Awareness.CAPACITY; i++) {
                long subject = subjects.entities.getLong(takeNearest(line.found, i));
                NoticeableView noticeable = noticeables.get(subject);
                if (subject == senses.entity() || (noticeable.groups() & senses.groups()) == 0) continue;
                WorldTransformView there = places.get(subject);
                Vector3f point = there.getPosition(line.point).add(0, noticeable.height(), 0);
                float distance = point.distance(line.eye), range = senses.sightRange() * noticeable.visibility();
                float ahead = line.forward.dot(point.x - line.eye.x, point.y - line.eye.y, point.z - line.eye.z);
                if (range == 0
                        || distance > range
                        || (cosine > -1 && ahead < cosine * distance)
                        || !line.isClear(senses, awareness, subject, physics, parents)) continue;
                seen++;
                Awareness.Trace trace = awareness.find(subject);
                if (trace == null) trace = awareness.add(subject, 1, true);
                if (trace == null) continue;
                if (!trace.inSight) noticed.emit(new Noticed(senses.entity(), subject, true));
                trace.inSight = true;
                trace.strength = Float.MAX_VALUE;
                trace.x = there.positionX();
                trace.y = there.positionY();
                trace.z = there.positionZ();
                awareness.sort();
            }
            settle(awareness);
        }

        /** Moves the nearest of the rest to an index and returns it. A full sort would be wasted on a throng. */
        private static int takeNearest(PointGrid.Found found, int index) {
            int best = index;
            for (int i = index + 1; i < found.count; i++) {
                if (found.squared[i] < found.squared[best]) best = i;
            }
            int point = found.points[best];
            found.points[best] = found.points[index];
            found.squared[best] = found.squared[index];
            return point;
        }

        private static void settle(Awareness awareness) {
            for (int i = awareness.traces.size() - 1; i >= 0; i--) {
                Awareness.Trace trace = awareness.traces.get(i);
                trace.inSight = trace.strength > 1;
                trace.strength = Math.min(1, trace.strength);
                if (trace.strength <= 0) awareness.traces.remove(i);
            }
            awareness.sort();
        }
    }

    static final class Hearing {
        /** The strength of a noise that only just carries. */
        private static final float FAINTEST = 0.5f;

        @Each
        void hear(
                NoiseMade noise,
                Query<SensesView> listeners,
                Query<Awareness> minds,
                Query<WorldTransformView> places,
                Query<ParentView> parents,
                Physics physics,
                Events<Noticed> noticed,
                @Scratch Sightline line) {
            Vector3fc at = noise.position();
            line.point.set(at);
            for (SensesView senses : listeners) {
                long entity = senses.entity();
                if (entity == noise.source()
                        || (senses.groups() & noise.groups()) == 0
                        || !minds.contains(entity)
                        || !places.contains(entity)) continue;
                line.begin(senses, places.get(entity));
                float distance = line.eye.distance(at), range = noise.range() * senses.hearing();
                if (distance >= range) continue;
                Awareness awareness = minds.get(entity);
                if (!line.isClear(senses, awareness, noise.source(), physics, parents)) range *= senses.muffling();
                if (distance < range
                        && awareness.hear(
                                noise.source(), at.x(), at.y(), at.z(), Maths.lerp(1, FAINTEST, distance / range))) {
                    noticed.emit(new Noticed(entity, noise.source(), false));
                }
            }
        }
    }
}
