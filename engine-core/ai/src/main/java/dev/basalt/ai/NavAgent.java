package dev.basalt.ai;

import dev.basalt.ai.internal.Route;
import dev.basalt.ecs.Checked;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Mixin;
import dev.basalt.ecs.WorldPosition;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Makes an entity walk where it is told over a {@link NavMesh}, round walls and other agents. It must have no parent.
 *
 * <pre>{@code
 * world.spawn(Transform.at(0, 0, 0), NavAgent.of(0.4f, 3.5f));
 *
 * @Each
 * void hunt(NavAgentMut agent, @With(Player.class) Query<TransformView> players) {
 *     agent.follow(players.first(), 1.5f);
 * }
 * }</pre>
 *
 * <p>An agent with a {@code CharacterController} asks that to walk, and one with a dynamic {@code Body} sets its level
 * velocity. Any other writes its {@code Transform}, and keeps to the mesh.
 *
 * @param radius the room that it keeps from others, in metres; the mesh's own radius keeps it from walls
 * @param speed the fastest that it goes, in m/s
 * @param acceleration how quickly it starts, stops and changes course, in m/s²; it dodges as sharply as it must
 * @param turnRate how fast it turns to face its way, in rad/s; at 0 its rotation is left alone
 * @param lift how far its entity's position is above its feet, in metres
 * @param mesh the entity of the mesh that it walks on, or {@link Entities#NONE} for the one with the lowest id
 * @param facing an entity that it faces instead of its way, or {@link Entities#NONE}
 * @param order what it has been told, through {@link Orders}
 * @param destination where a {@link Order#GO_TO} leads
 * @param target what it follows or flees
 * @param distance how near it has to get, or how far away
 * @param heading the velocity that a {@link Order#STEER} asks for
 * @param progress set by the engine: how its order is going
 * @param velocity set by the engine: how it moves in this tick, in m/s; level
 */
@Component(
        value = "basalt.nav-agent",
        requires = {Transform.class, Route.class})
public record NavAgent(
        @Checked(min = 0, max = 50) float radius,
        @Checked(min = 0, max = 1000) float speed,
        @Checked(min = 0.001f) float acceleration,
        @Checked(min = 0) float turnRate,
        @Checked float lift,
        @EntityRef long mesh,
        @EntityRef long facing,
        Order order,
        @Checked @WorldPosition Vector3fc destination,
        @EntityRef long target,
        @Checked(min = 0) float distance,
        @Checked Vector3fc heading,
        Progress progress,
        @Checked Vector3fc velocity) {
    /** What an agent has been told. */
    public enum Order {
        /** To stand, though it makes way for others. */
        STOP,
        /** To go to a point. */
        GO_TO,
        /** To keep near an entity. */
        FOLLOW,
        /** To keep away from an entity. */
        FLEE,
        /** To move at a velocity. */
        STEER
    }

    /** How an order is going. */
    public enum Progress {
        /** It has no order. */
        IDLE,
        /** It is on its way. */
        MOVING,
        /** It is there, or against others who have taken its place. */
        ARRIVED,
        /** It has got as near as it can. It goes on if a way opens. */
        UNREACHABLE,
        /** There is no mesh within 2 m of it, so it does not move. */
        OFF_MESH
    }

    /** Creates an agent 0.4 m in radius that walks at 3.5 m/s. */
    public NavAgent() {
        this(
                0.4f,
                3.5f,
                16,
                10,
                0,
                Entities.NONE,
                Entities.NONE,
                Order.STOP,
                new Vector3f(),
                Entities.NONE,
                0,
                new Vector3f(),
                Progress.IDLE,
                new Vector3f());
    }

    /** Returns an agent that accelerates at 16 m/s² and turns at 10 rad/s, with its position at its feet. */
    public static NavAgent of(float radius, float speed) {
        NavAgent usual = new NavAgent();
        return usual.tuned(radius, speed, usual.acceleration, usual.turnRate, 0, Entities.NONE);
    }

    /** Returns a copy with this acceleration. */
    public NavAgent acceleration(float value) {
        return tuned(radius, speed, value, turnRate, lift, mesh);
    }

    /** Returns a copy that turns at this rate. */
    public NavAgent turnRate(float value) {
        return tuned(radius, speed, acceleration, value, lift, mesh);
    }

    /** Returns a copy whose position is this far above its feet: half its height, for a capsule. */
    public NavAgent lift(float metres) {
        return tuned(radius, speed, acceleration, turnRate, metres, mesh);
    }

    /** Returns a copy that walks on this entity's mesh. */
    public NavAgent mesh(long entity) {
        return tuned(radius, speed, acceleration, turnRate, lift, entity);
    }

    /** Returns a copy that sets off for a point. */
    public NavAgent goingTo(float x, float y, float z) {
        return new NavAgent(
                radius,
                speed,
                acceleration,
                turnRate,
                lift,
                mesh,
                facing,
                Order.GO_TO,
                new Vector3f(x, y, z),
                Entities.NONE,
                0,
                heading,
                Progress.MOVING,
                velocity);
    }

    private NavAgent tuned(float wide, float fast, float quick, float turning, float above, long on) {
        return new NavAgent(
                wide,
                fast,
                quick,
                turning,
                above,
                on,
                facing,
                order,
                destination,
                target,
                distance,
                heading,
                progress,
                velocity);
    }

    /** What a {@code NavAgentView} can work out. */
    @Mixin
    public interface Gait {
        /** Returns how its order is going. */
        Progress progress();

        /** Returns its velocity's x. */
        float velocityX();

        /** Returns its velocity's z. */
        float velocityZ();

        /** Returns whether it has got where it was told to. */
        default boolean arrived() {
            return progress() == Progress.ARRIVED;
        }

        /** Returns how fast it is moving, in m/s. */
        default float pace() {
            return Maths.length(velocityX(), velocityZ());
        }
    }

    /** How a {@code NavAgentMut} is told what to do. An order lasts until the next, and giving it again changes nothing. */
    @Mixin
    public interface Orders {
        /** Returns its order. */
        Order order();

        /** Sets its order. */
        void order(Order value);

        /** Returns its destination's x. */
        float destinationX();

        /** Returns its destination's y. */
        float destinationY();

        /** Returns its destination's z. */
        float destinationZ();

        /** Sets its destination. */
        void destination(float x, float y, float z);

        /** Returns what it follows or flees. */
        long target();

        /** Sets what it follows or flees. */
        void target(long value);

        /** Returns how near or far it has to get. */
        float distance();

        /** Sets how near or far it has to get. */
        void distance(float value);

        /** Sets the velocity to steer at. */
        void heading(float x, float y, float z);

        /** Sets how its order is going. */
        void progress(Progress value);

        /** Goes to a point, or as near as it can. */
        default void goTo(float x, float y, float z) {
            goTo(x, y, z, 0);
        }

        /** Goes to a point, or as near as it can. */
        default void goTo(Vector3fc point) {
            goTo(point.x(), point.y(), point.z(), 0);
        }

        /** Goes until a point is within a distance, with no wall between. */
        default void goTo(float x, float y, float z, float within) {
            boolean moved = destinationX() != x || destinationY() != y || destinationZ() != z;
            destination(x, y, z);
            begin(Order.GO_TO, Entities.NONE, within, moved);
        }

        /** Keeps within a distance of an entity, with no wall between. It stops if the entity is despawned. */
        default void follow(long entity, float within) {
            begin(Order.FOLLOW, entity, within, false);
        }

        /** Keeps at least a distance from an entity. It stops if the entity is despawned. */
        default void flee(long entity, float beyond) {
            begin(Order.FLEE, entity, beyond, false);
        }

        /** Moves at a velocity, in m/s along the world's axes, while it slides along walls and avoids others. */
        default void steer(float x, float z) {
            heading(x, 0, z);
            begin(Order.STEER, Entities.NONE, 0, false);
        }

        /** Slows to a stand. */
        default void stop() {
            order(Order.STOP);
            progress(Progress.IDLE);
        }

        private void begin(Order kind, long entity, float metres, boolean moved) {
            if (!moved && order() == kind && target() == entity && distance() == metres) return;
            distance(metres);
            order(kind);
            target(entity);
            progress(Progress.MOVING);
        }
    }
}
