package dev.basalt.ai;

import dev.basalt.ai.Behavior.Status;
import dev.basalt.ai.NavAgent.Progress;
import dev.basalt.ecs.Origin;
import dev.basalt.transform.TransformView;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The nodes that give their agent orders. */
final class Errands {
    /** In metres: near enough to a place that is only passed, or looked at. */
    private static final float NEARBY = 0.5f;

    private Errands() {}

    /** However it ends, it stops the agent, so that no order outlives its node. */
    private abstract static class Errand extends Node {
        Errand(String kind) {
            super(kind);
        }

        abstract Status pursue(Thinking mind, int at, boolean starting);

        @Override
        final Status step(Thinking mind, int at, boolean starting) {
            Status status = pursue(mind, at, starting);
            if (status != Status.RUNNING) mind.agent().stop();
            return status;
        }

        @Override
        final boolean acts() {
            return true;
        }

        @Override
        final void interrupted(Thinking mind, int at) {
            if (mind.hasAgent()) mind.agent().stop();
        }

        static Status goTo(Thinking mind, Vector3fc point, float within) {
            mind.agent().goTo(point.x(), point.y(), point.z(), within);
            return outcome(mind);
        }

        static Status outcome(Thinking mind) {
            return switch (mind.agent().progress()) {
                case MOVING -> Status.RUNNING;
                case ARRIVED -> Status.SUCCESS;
                default -> Status.FAILURE;
            };
        }
    }

    static final class MoveTo extends Errand {
        private final String name;
        private final float within;

        MoveTo(String name, float within) {
            super("move to");
            this.name = Objects.requireNonNull(name, "moveTo needs a name on the blackboard");
            this.within = within;
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            Blackboard board = mind.board();
            if (!board.holds(name, Blackboard.Kind.ENTITY)) {
                return board.point(name, mind.point) ? goTo(mind, mind.point, within) : Status.FAILURE;
            }
            if (!mind.isPlaced(board.entity(name))) return Status.FAILURE;
            mind.agent().follow(board.entity(name), within);
            return outcome(mind);
        }
    }

    /** Its value is the index of the point that it is heading for. */
    static final class Patrol extends Errand {
        private final List<Vector3f> points;

        Patrol(Vector3fc[] points) {
            super("patrol");
            this.points = Arrays.stream(points).map(Vector3f::new).toList();
            if (points.length == 0 || !this.points.stream().allMatch(Vector3f::isFinite)) {
                throw new IllegalArgumentException(
                        "A patrol needs at least one point, and all finite, but has " + this.points);
            }
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            int index = Math.floorMod(mind.value(at), points.size());
            if (head(mind, index) != Status.RUNNING && mind.agent().progress() != Progress.OFF_MESH) {
                index = (index + 1) % points.size();
                mind.value(at, index);
                head(mind, index);
            }
            return Status.RUNNING;
        }

        private Status head(Thinking mind, int index) {
            Origin origin = mind.world().resource(Origin.class);
            Vector3f point = points.get(index);
            return goTo(mind, mind.point.set(point.x - origin.x(), point.y - origin.y(), point.z - origin.z()), NEARBY);
        }
    }

    static final class Wander extends Errand {
        private final float radius;

        Wander(float radius) {
            super("wander");
            this.radius = radius;
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            if (!starting) return outcome(mind);
            Navigation navigation =
                    mind.world().resource(Navigation.class).on(mind.agent().mesh());
            mind.get(TransformView.class)
                    .getPosition(mind.other)
                    .sub(0, mind.agent().lift(), 0);
            return navigation.randomPoint(mind.other, radius, mind.rng(), mind.point)
                    ? goTo(mind, mind.point, NEARBY)
                    : Status.FAILURE;
        }
    }

    static final class Chase extends Errand {
        private final float within;

        Chase(float within) {
            super("chase");
            this.within = within;
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            mind.agent().follow(mind.focus(), within);
            return mind.agent().arrived() ? Status.SUCCESS : Status.RUNNING;
        }
    }

    static final class Investigate extends Errand {
        Investigate() {
            super("investigate");
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            long focus = mind.focus();
            mind.awareness().lastKnown(focus, mind.point);
            if (goTo(mind, mind.point, NEARBY) == Status.RUNNING) return Status.RUNNING;
            if (!mind.seesFocus()) mind.awareness().forget(focus);
            return Status.SUCCESS;
        }
    }

    static final class Flee extends Errand {
        private final float beyond;

        Flee(float beyond) {
            super("flee");
            this.beyond = beyond;
        }

        @Override
        Status pursue(Thinking mind, int at, boolean starting) {
            mind.agent().flee(mind.focus(), beyond);
            return outcome(mind);
        }
    }
}
