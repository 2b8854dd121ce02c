package dev.basalt.physics.internal.control;

import dev.basalt.app.Time;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.query.Colliders;
import dev.basalt.physics.internal.query.Searcher;
import dev.basalt.transform.TransformView;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Works out where each character gets to in this tick, and gives its body the velocity that takes it there. */
public final class MoveCharacters {
    /** A load counts for at most this many times the mass of the body that bears it, which keeps small ones still. */
    static final float MAX_LOAD_RATIO = 10;

    private final Colliders colliders;

    // Scratch: every character's turn sets all of it afresh.
    private final Walker walker;
    private final Pose groundPose = new Pose();
    private final Vector3f start = new Vector3f();
    private final Vector3f carried = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private final Vector3f spin = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    public MoveCharacters(Colliders colliders) {
        this.colliders = colliders;
        walker = new Walker(colliders);
    }

    @Run
    void move(
            Query<CharacterControllerMut> characters,
            Query<TransformView> places,
            Query<ColliderView> shapes,
            Query<BodyMut> bodies,
            @Read PhysicsSettings settings,
            Time time) {
        if (characters.count() == 0) return;
        walker.characters = characters;
        for (CharacterControllerMut character : characters) {
            long entity = character.entity();
            if (!bodies.contains(entity) || !shapes.contains(entity)) continue;
            character.validate();
            TransformView place = places.get(entity);
            ColliderView collider = shapes.get(entity);
            walker.position.set(place.getPosition(start));
            place.getRotation(walker.rotation);
            walker.self = entity;
            walker.filter(collider.mask(), collider.layers(), entity);
            walker.begin(Geometry.of(collider.shape()), character.maxSlope(), character.stepHeight());
            float gravity = settings.gravity().y() * bodies.get(entity).gravityScale(), dt = time.dt();
            travel(character, gravity, dt);
            push(character, bodies, dt);
            float yawRate = ride(character, bodies, gravity, dt);
            BodyMut body = bodies.get(entity);
            body.type(BodyType.KINEMATIC);
            body.velocity(offset.set(walker.position).sub(start).div(dt));
            body.angularVelocity(0, yawRate, 0);
        }
    }

    private void travel(CharacterControllerMut character, float gravity, float dt) {
        Walker w = walker;
        int ground = colliders.colliderOf(character.ground());
        w.passing = character.memoryPassing();
        w.carrier = Entities.NONE;
        character.getMemoryCarried(carried);
        float speed = character.verticalSpeed(), floor = Float.NaN;
        if (ground != Searcher.NONE) {
            float height = catchUp(character, ground);
            if (character.wishDrop() && colliders.oneWay(ground)) {
                w.passing = character.ground();
            } else if (speed <= 0) {
                floor = height;
            }
        }
        boolean standing = !Float.isNaN(floor);
        if (!standing) {
            speed += carried.y;
            carried.y = 0;
        }
        if (!w.stillPassing()) w.passing = Entities.NONE;
        w.recover(speed > 0);
        float x = character.wishX() * dt, z = character.wishZ() * dt;
        if (standing) {
            w.walk(x, z, floor);
            w.settle(character.stepHeight()
                    + Walker.SKIN
                    + Maths.length(x, z) * Math.min(Maths.tan(character.maxSlope()), 2));
        } else {
            w.walk(x + carried.x * dt, z + carried.z * dt, floor);
        }
        if (w.ground == Searcher.NONE) {
            float climb = (speed + gravity * dt / 2) * dt;
            speed += gravity * dt;
            if (climb <= 0) {
                w.fall(-climb);
            } else if (w.rise(climb)) {
                speed = 0;
            }
        }
        character.verticalSpeed(w.ground == Searcher.NONE ? speed : 0);
        character.wall(w.blocker == Searcher.NONE ? Entities.NONE : colliders.entity(w.blocker));
        character.wallNormal(w.blocker == Searcher.NONE ? offset.zero() : w.blockerNormal);
        character.wishDrop(false);
        character.memoryPassing(w.passing);
    }

    /** Follows ground that did not move as its velocity foretold, and returns the height of the foothold. */
    private float catchUp(CharacterControllerMut character, int ground) {
        colliders.pose(ground, groundPose);
        groundPose.place(character.memoryFootholdX(), character.memoryFootholdY(), character.memoryFootholdZ(), point);
        carry(character.ground(), character.getMemoryExpected(offset).negate().add(point));
        return point.y;
    }

    private void carry(long ground, Vector3fc by) {
        walker.carrier = ground;
        walker.shift(by);
        walker.carrier = Entities.NONE;
    }

    private void push(CharacterControllerMut character, Query<BodyMut> bodies, float dt) {
        Walker w = walker;
        if (w.obstacle == Searcher.NONE || !bodies.contains(colliders.entity(w.obstacle))) return;
        BodyMut body = bodies.get(colliders.entity(w.obstacle));
        Vector3f n = w.obstacleNormal, p = w.obstaclePoint;
        // Level with the centre of mass, so that a crate slides instead of tipping.
        p.y = body.centerOfMassY();
        float closing = body.getVelocityAt(p.x, p.y, p.z, offset)
                .sub(character.wishX() + carried.x, 0, character.wishZ() + carried.z)
                .dot(n);
        float give = colliders.inverseMassAt(w.obstacle, p.x, p.y, p.z, n.x, 0, n.z);
        if (closing <= 0 || give <= 0) return;
        float force = Math.min(closing / (give * dt), character.pushForce());
        body.forceAt(-force * n.x, 0, -force * n.z, p.x, p.y, p.z);
    }

    /** Goes where the ground is about to, weighs on it, and returns how fast it turns about Y. */
    private float ride(CharacterControllerMut character, Query<BodyMut> bodies, float gravity, float dt) {
        Walker w = walker;
        long ground = w.ground == Searcher.NONE ? Entities.NONE : colliders.entity(w.ground);
        character.ground(ground);
        spin.zero();
        if (ground == Entities.NONE) {
            character.groundNormal(0, 1, 0);
            character.memoryCarried(carried);
            return 0;
        }
        Vector3f p = w.groundPoint;
        character.groundNormal(w.groundNormal);
        colliders.pose(w.ground, groundPose);
        float x = p.x - groundPose.x, y = p.y - groundPose.y, z = p.z - groundPose.z;
        character.memoryFoothold(groundPose.backX(x, y, z), groundPose.backY(x, y, z), groundPose.backZ(x, y, z));
        groundPose.place(character.memoryFootholdX(), character.memoryFootholdY(), character.memoryFootholdZ(), p);
        offset.zero();
        BodyType type = bodies.contains(ground) ? bodies.get(ground).type() : BodyType.STATIC;
        if (type != BodyType.STATIC) {
            BodyMut body = bodies.get(ground);
            float rate = body.getAngularVelocity(spin).length();
            point.set(p).sub(body.getCenterOfMass(offset));
            offset.set(point);
            if (rate > 0) {
                Rotations.axisAngle(spin.x / rate, spin.y / rate, spin.z / rate, rate * dt, turn)
                        .transform(offset);
            }
            offset.sub(point).add(body.velocityX() * dt, body.velocityY() * dt, body.velocityZ() * dt);
            if (body.inverseMass() > 0) {
                body.forceAt(
                        0, gravity * Math.min(character.mass(), MAX_LOAD_RATIO / body.inverseMass()), 0, p.x, p.y, p.z);
            }
        }
        character.memoryExpected(type == BodyType.CONVEYOR ? p : point.set(p).add(offset));
        character.memoryCarried(offset.x / dt, offset.y / dt, offset.z / dt);
        carry(ground, offset);
        return spin.y;
    }
}
