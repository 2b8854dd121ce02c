package dev.basalt.physics.internal;

import static dev.basalt.physics.internal.state.Records.NONE;

import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.math.Maths;
import dev.basalt.physics.BodyMut;
import dev.basalt.physics.BodyType;
import dev.basalt.physics.BodyView;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.internal.geometry.Geometry;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.state.Bodies;
import dev.basalt.physics.internal.state.Joints;
import dev.basalt.physics.internal.state.Scene;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the slots in agreement with the components. A change is found by comparing the two, so looking twice does no
 * harm, and what the step itself wrote is never mistaken for the game's doing.
 */
final class BodySync {
    private static final int BODY_FLAGS =
            Bodies.HAS_BODY | Bodies.DYNAMIC | Bodies.KINEMATIC | Bodies.CONVEYOR | Bodies.CAN_SLEEP;
    private static final int COLLIDER_FLAGS = Bodies.TRIGGER | Bodies.ONE_WAY;
    /** A change to one of these ends all of a slot's contacts. */
    private static final int NATURE = Bodies.DYNAMIC | Bodies.KINEMATIC | Bodies.CONVEYOR | Bodies.TRIGGER;

    /** A flat shape's contact points stay good while it shifts by this share of its inner radius, up to a limit. */
    private static final float FLAT_PLAY = 0.02f;

    private static final float MAX_PLAY = 0.005f;
    /** A round shape's contact points move as it rolls, and stale ones would brake it. */
    private static final float ROUND_PLAY = 1e-4f;
    /** The inertia of a body with no collider: that of a ball of 1 m across. */
    private static final float BARE_INERTIA = 0.1f;

    private final Simulation simulation;
    private final Scene scene;
    private final Bodies bodies;
    private final Query<BodyView> bodyViews;
    private final Query<BodyMut> bodyMuts;
    private final Query<ColliderView> colliders;
    private final Query<TransformView> transforms;
    private final Query<TransformMut> transformMuts;

    private final Query<ParentView> parents;
    private final Placement placement;

    BodySync(World world, Simulation simulation) {
        this.simulation = simulation;
        scene = simulation.scene;
        bodies = scene.bodies;
        bodyViews = world.query(BodyView.class);
        bodyMuts = world.query(BodyMut.class);
        colliders = world.query(ColliderView.class);
        transforms = world.query(TransformView.class);
        transformMuts = world.query(TransformMut.class);
        placement = new Placement(world);
        parents = world.query(ParentView.class);
    }

    // ---- Noticing changes ----

    boolean differs(int slot, BodyView body) {
        int at = slot * Bodies.FLOATS;
        return (bodies.ints[slot * Bodies.INTS + Bodies.FLAGS] & BODY_FLAGS) != flags(body)
                || settingsDiffer(slot, body)
                || velocityDiffers(at, body)
                || hasPending(body)
                || body.asleep() != isAsleep(slot)
                || body.inverseMass() != bodies.floats[at + Bodies.INVERSE_MASS];
    }

    boolean differs(int slot, ColliderView collider) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS;
        return !bodies.shape(slot).equals(collider.shape())
                || (bodies.ints[slot * Bodies.INTS + Bodies.FLAGS] & COLLIDER_FLAGS) != flags(collider)
                || filterDiffers(slot, collider)
                || f[at + Bodies.DENSITY] != collider.density()
                || f[at + Bodies.FRICTION] != collider.friction()
                || f[at + Bodies.RESTITUTION] != collider.restitution()
                || f[at + Bodies.ROLLING] != collider.rollingFriction();
    }

    boolean differs(int slot, TransformView transform) {
        placement.read(transform);
        return placement.differs(bodies, slot);
    }

    boolean childDiffers(int slot) {
        placement.read(bodies.entity[slot]);
        return placement.differs(bodies, slot);
    }

    private boolean settingsDiffer(int slot, BodyView body) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS;
        return f[at + Bodies.GIVEN_MASS] != body.mass()
                || f[at + Bodies.LINEAR_DAMPING] != body.linearDamping()
                || f[at + Bodies.ANGULAR_DAMPING] != body.angularDamping()
                || f[at + Bodies.GRAVITY_SCALE] != body.gravityScale()
                || bodies.ints[slot * Bodies.INTS + Bodies.LOCKS] != body.locks();
    }

    private boolean velocityDiffers(int at, BodyView body) {
        float[] f = bodies.floats;
        int v = at + Bodies.VELOCITY;
        return f[v] != body.velocityX()
                || f[v + 1] != body.velocityY()
                || f[v + 2] != body.velocityZ()
                || f[v + 3] != body.angularVelocityX()
                || f[v + 4] != body.angularVelocityY()
                || f[v + 5] != body.angularVelocityZ();
    }

    private boolean filterDiffers(int slot, ColliderView collider) {
        return bodies.ints[slot * Bodies.INTS + Bodies.LAYERS] != collider.layers()
                || bodies.ints[slot * Bodies.INTS + Bodies.MASK] != collider.mask();
    }

    private static boolean hasPending(BodyView body) {
        return body.pendingForceX() != 0
                || body.pendingForceY() != 0
                || body.pendingForceZ() != 0
                || body.pendingTorqueX() != 0
                || body.pendingTorqueY() != 0
                || body.pendingTorqueZ() != 0
                || body.pendingAngularImpulseX() != 0
                || body.pendingAngularImpulseY() != 0
                || body.pendingAngularImpulseZ() != 0;
    }

    private boolean isAsleep(int slot) {
        return bodies.is(slot, Bodies.DYNAMIC) && !bodies.isAwake(slot);
    }

    private static int flags(BodyView body) {
        return Bodies.HAS_BODY
                | (body.type() == BodyType.DYNAMIC ? Bodies.DYNAMIC : 0)
                | (body.type() == BodyType.KINEMATIC ? Bodies.KINEMATIC : 0)
                | (body.type() == BodyType.CONVEYOR ? Bodies.CONVEYOR : 0)
                | (body.canSleep() ? Bodies.CAN_SLEEP : 0);
    }

    private static int flags(ColliderView collider) {
        return (collider.trigger() ? Bodies.TRIGGER : 0) | (collider.oneWay() ? Bodies.ONE_WAY : 0);
    }

    // ---- Reading components ----

    /** Makes, updates or frees the entity's slot. If a value is bad this throws, and the slot stays as it was. */
    void read(long entity) {
        boolean hasBody = bodyViews.contains(entity), hasCollider = colliders.contains(entity);
        if (!(hasBody || hasCollider) || !transforms.contains(entity)) {
            remove(entity);
            return;
        }
        boolean child = placement.read(entity);
        placement.check(entity);
        Geometry shape = hasCollider ? checkCollider(entity) : null;
        int flags = (hasBody ? checkBody(entity) : 0) | (hasCollider ? flags(colliders.get(entity)) : 0);
        if ((flags & Bodies.DYNAMIC) != 0) Checks.dynamic(entity, shape == null || shape.solid(), child);
        update(entity, shape, flags | (child ? Bodies.CHILD : 0));
    }

    private Geometry checkCollider(long entity) {
        ColliderView collider = colliders.get(entity);
        collider.validate();
        return Checks.shape(entity, collider.shape());
    }

    private int checkBody(long entity) {
        BodyView body = bodyViews.get(entity);
        body.validate();
        Checks.locks(entity, body.locks());
        return flags(body);
    }

    private void update(long entity, @Nullable Geometry shape, int flags) {
        int slot = bodies.find(entity);
        boolean fresh = slot == NONE;
        if (fresh) slot = bodies.add(entity);
        int before = bodies.ints[slot * Bodies.INTS + Bodies.FLAGS];
        int changed = (before ^ flags) & ~(Bodies.MOVED | Bodies.JOINTED | Bodies.ARRIVING);
        boolean reshaped = shape == null ? bodies.geometry[slot] != null : !shape.equals(bodies.geometry[slot]);
        boolean remade = fresh || reshaped || (changed & NATURE) != 0;
        if (remade) scene.withdraw(slot);
        bodies.toggle(slot, changed);
        bodies.geometry[slot] = shape;
        long owner = ownerOf(entity);
        boolean refilter = owner != bodies.owner[slot] || (changed & Bodies.ONE_WAY) != 0;
        bodies.owner[slot] = owner;
        boolean retuned = changed != 0;
        if (shape != null && differs(slot, colliders.get(entity))) {
            refilter |= filterDiffers(slot, colliders.get(entity));
            copy(colliders.get(entity), slot);
            retuned = true;
        }
        boolean hasBody = (flags & Bodies.HAS_BODY) != 0;
        if (hasBody && settingsDiffer(slot, bodyViews.get(entity))) {
            copy(bodyViews.get(entity), slot);
            retuned = true;
        }
        if (remade || retuned) weigh(slot);
        if (hasBody) readMotion(entity, slot);
        if (remade || placement.differs(bodies, slot)) {
            placement.show(bodies, slot);
            bodies.takeSeenPose(slot);
            scene.place(slot);
            retuned = true;
        }
        if (retuned) scene.disturb(slot);
        if (refilter) scene.refilter(slot);
        if (retuned && bodies.is(slot, Bodies.JOINTED)) wakeJoined(slot);
        if (hasBody) writeDerived(slot, bodyMuts.get(entity));
    }

    private long ownerOf(long entity) {
        long top = entity;
        while (parents.contains(top)) top = parents.get(top).id();
        return bodyViews.contains(top) ? top : entity;
    }

    private void copy(ColliderView collider, int slot) {
        int at = slot * Bodies.FLOATS;
        bodies.floats[at + Bodies.DENSITY] = collider.density();
        bodies.floats[at + Bodies.FRICTION] = collider.friction();
        bodies.floats[at + Bodies.RESTITUTION] = collider.restitution();
        bodies.floats[at + Bodies.ROLLING] = collider.rollingFriction();
        bodies.ints[slot * Bodies.INTS + Bodies.LAYERS] = collider.layers();
        bodies.ints[slot * Bodies.INTS + Bodies.MASK] = collider.mask();
    }

    private void copy(BodyView body, int slot) {
        int at = slot * Bodies.FLOATS;
        bodies.floats[at + Bodies.GIVEN_MASS] = body.mass();
        bodies.floats[at + Bodies.LINEAR_DAMPING] = body.linearDamping();
        bodies.floats[at + Bodies.ANGULAR_DAMPING] = body.angularDamping();
        bodies.floats[at + Bodies.GRAVITY_SCALE] = body.gravityScale();
        bodies.ints[slot * Bodies.INTS + Bodies.LOCKS] = body.locks();
    }

    /** Works out what follows from the shape and the density. */
    private void weigh(int slot) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS;
        Geometry shape = bodies.geometry[slot];
        boolean dynamic = bodies.is(slot, Bodies.DYNAMIC);
        float mass = f[at + Bodies.GIVEN_MASS];
        if (mass == 0) mass = shape == null ? 1 : shape.volume() * f[at + Bodies.DENSITY];
        f[at + Bodies.INVERSE_MASS] = dynamic ? 1 / Maths.clamp(mass, Checks.LEAST_MASS, Checks.GREATEST_MASS) : 0;
        put(f, at + Bodies.LOCAL_CENTRE, 0, 0, 0);
        if (shape == null) {
            put(f, at + Bodies.INERTIA, BARE_INERTIA, BARE_INERTIA, BARE_INERTIA);
            put(f, at + Bodies.INERTIA + 3, 0, 0, 0);
            f[at + Bodies.RADIUS] = 1;
            return;
        }
        if (dynamic) put(f, at + Bodies.LOCAL_CENTRE, shape.centerX, shape.centerY, shape.centerZ);
        put(f, at + Bodies.INERTIA, shape.ixx, shape.iyy, shape.izz);
        put(f, at + Bodies.INERTIA + 3, shape.ixy, shape.ixz, shape.iyz);
        f[at + Bodies.RADIUS] =
                shape.outerRadius + (dynamic ? 0 : Maths.length(shape.centerX, shape.centerY, shape.centerZ));
        f[at + Bodies.PLAY] = !shape.solid()
                ? MAX_PLAY
                : shape instanceof Hull ? Math.min(MAX_PLAY, FLAT_PLAY * shape.innerRadius) : ROUND_PLAY;
    }

    private void readMotion(long entity, int slot) {
        BodyMut body = bodyMuts.get(entity);
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS, p = at + Bodies.PENDING;
        boolean pushed = hasPending(body);
        if (pushed || velocityDiffers(at, body) || (isAsleep(slot) && !body.asleep())) scene.rouse(slot);
        copyVelocity(body, bodies, slot);
        if (pushed && bodies.is(slot, Bodies.DYNAMIC)) {
            add(f, p, body.pendingForceX(), body.pendingForceY(), body.pendingForceZ());
            add(f, p + 3, body.pendingTorqueX(), body.pendingTorqueY(), body.pendingTorqueZ());
            add(f, p + 6, body.pendingAngularImpulseX(), body.pendingAngularImpulseY(), body.pendingAngularImpulseZ());
        }
        body.pendingForce(0, 0, 0);
        body.pendingTorque(0, 0, 0);
        body.pendingAngularImpulse(0, 0, 0);
        if (!bodies.is(slot, Bodies.DYNAMIC)) scene.followVelocity(slot);
    }

    static void copyVelocity(BodyView body, Bodies bodies, int slot) {
        int v = slot * Bodies.FLOATS + Bodies.VELOCITY;
        put(bodies.floats, v, body.velocityX(), body.velocityY(), body.velocityZ());
        put(bodies.floats, v + 3, body.angularVelocityX(), body.angularVelocityY(), body.angularVelocityZ());
    }

    private void wakeJoined(int slot) {
        Joints joints = scene.joints;
        for (int joint = joints.nextOn(slot, 0); joint != NONE; joint = joints.nextOn(slot, joint + 1)) {
            scene.rouse(joints.ints[joint * Joints.INTS + Joints.A]);
            scene.rouse(joints.ints[joint * Joints.INTS + Joints.B]);
        }
    }

    /** Frees the entity's slot, if it has one. Its joints wait until it has one again, or is dead. */
    void remove(long entity) {
        int slot = bodies.find(entity);
        if (slot == NONE) return;
        Joints joints = scene.joints;
        int joint = bodies.is(slot, Bodies.JOINTED) ? joints.nextOn(slot, 0) : NONE;
        for (; joint != NONE; joint = joints.nextOn(slot, joint + 1)) {
            simulation.changedJoints.add(joints.entity[joint]);
            scene.removeJoint(joint);
        }
        scene.removeBody(slot);
    }

    // ---- Writing components ----

    void write(IntArrayList moved) {
        for (int i = 0; i < moved.size(); i++) write(moved.getInt(i));
    }

    private void write(int slot) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS, p = at + Bodies.POSE, v = at + Bodies.VELOCITY;
        if (!bodies.is(slot, Bodies.CHILD | Bodies.CONVEYOR | Bodies.ARRIVING)) {
            TransformMut transform = transformMuts.get(bodies.entity[slot]);
            transform.position(f[p], f[p + 1], f[p + 2]);
            transform.rotation(f[p + 3], f[p + 4], f[p + 5], f[p + 6]);
            System.arraycopy(f, p, f, at + Bodies.SEEN_POSE, placement.pose.length);
        }
        BodyMut body = bodyMuts.get(bodies.entity[slot]);
        body.velocity(f[v], f[v + 1], f[v + 2]);
        body.angularVelocity(f[v + 3], f[v + 4], f[v + 5]);
        writeDerived(slot, body);
    }

    private void writeDerived(int slot, BodyMut body) {
        float[] f = bodies.floats;
        int at = slot * Bodies.FLOATS;
        body.asleep(isAsleep(slot));
        body.inverseMass(f[at + Bodies.INVERSE_MASS]);
        body.centerOfMass(f[at + Bodies.CENTRE], f[at + Bodies.CENTRE + 1], f[at + Bodies.CENTRE + 2]);
    }

    private static void put(float[] dest, int at, float x, float y, float z) {
        dest[at] = x;
        dest[at + 1] = y;
        dest[at + 2] = z;
    }

    private static void add(float[] dest, int at, float x, float y, float z) {
        put(dest, at, dest[at] + x, dest[at + 1] + y, dest[at + 2] + z);
    }
}
