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
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.VehicleMut;
import dev.basalt.physics.WheelMut;
import dev.basalt.physics.internal.geometry.Pose;
import dev.basalt.physics.internal.query.Colliders;
import dev.basalt.physics.internal.query.Searcher;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformMut;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Casts each wheel's ray, and turns its spring and tyre into forces on the vehicle and on the ground. */
public final class DriveVehicles {
    private static final int ROUNDS = 6;
    /** The cosine of the steepest ground, seen from the vehicle, that a wheel rolls on. */
    private static final float MIN_FACING = 0.2f;

    private final Colliders colliders;

    // Scratch: every vehicle's turn sets all of it afresh.
    private final Searcher searcher;
    private final Chassis chassis = new Chassis();
    private final List<Tread> treads = new ArrayList<>();
    private final LongArrayList wheelIds = new LongArrayList();
    private final LongArrayList owners = new LongArrayList();
    private final Pose pose = new Pose();
    private final Vector3f from = new Vector3f();
    private final Vector3f down = new Vector3f();
    private final Vector3f force = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    public DriveVehicles(Colliders colliders) {
        this.colliders = colliders;
        searcher = new Searcher(colliders);
    }

    @Run
    void drive(
            Query<VehicleMut> vehicles,
            Query<WheelMut> wheels,
            Query<ParentView> parents,
            Query<TransformMut> places,
            Query<BodyMut> bodies,
            @Read PhysicsSettings settings,
            Time time) {
        if (wheels.count() == 0) return;
        groupWheels(wheels, parents);
        for (int first = 0, end = 0; first < owners.size(); first = end) {
            long entity = owners.getLong(first);
            while (end < owners.size() && owners.getLong(end) == entity) end++;
            int slot = colliders.colliderOf(entity), count = end - first;
            if (slot == Searcher.NONE
                    || !colliders.dynamic(slot)
                    || !vehicles.contains(entity)
                    || !bodies.contains(entity)) {
                continue;
            }
            VehicleMut vehicle = vehicles.get(entity);
            vehicle.validate();
            pose.set(places.get(entity).getPosition(from), places.get(entity).getRotation(turn));
            chassis.set(bodies.get(entity), colliders.geometry(slot), pose);
            vehicle.speed(-pose.backZ(chassis.velocity.x, chassis.velocity.y, chassis.velocity.z));
            searcher.filter(colliders.mask(slot), colliders.layers(slot), entity);
            while (treads.size() < count) treads.add(new Tread());
            for (int i = 0; i < count; i++) {
                WheelMut wheel = wheels.get(wheelIds.getLong(first + i));
                touchDown(treads.get(i), wheel, vehicle, bodies);
                treads.get(i).spring(wheel, chassis, count, time.dt());
            }
            chassis.velocity.add(
                    force.set(settings.gravity()).mul(bodies.get(entity).gravityScale() * time.dt()));
            grip(vehicle, wheels, count, time.dt());
            for (int i = 0; i < count; i++) {
                Tread tread = treads.get(i);
                press(tread, entity, bodies, count, time.dt());
                show(tread, wheels.get(tread.wheel), places.get(tread.wheel), time.dt());
            }
        }
    }

    /** Lists the wheels by vehicle. They are usually spawned together, so insertion finds them nearly in order. */
    private void groupWheels(Query<WheelMut> wheels, Query<ParentView> parents) {
        wheelIds.clear();
        owners.clear();
        for (WheelMut wheel : wheels) {
            if (!parents.contains(wheel.entity())) continue;
            wheel.validate();
            long owner = parents.get(wheel.entity()).id();
            int at = owners.size();
            while (at > 0 && owners.getLong(at - 1) > owner) at--;
            owners.add(at, owner);
            wheelIds.add(at, wheel.entity());
        }
    }

    private void touchDown(Tread tread, WheelMut wheel, VehicleMut vehicle, Query<BodyMut> bodies) {
        float reach = wheel.suspensionTravel() + wheel.radius();
        tread.wheel = wheel.entity();
        tread.steer = -Maths.clamp(vehicle.steering(), -1, 1) * wheel.maxSteer();
        tread.ground = Entities.NONE;
        tread.compression = 0;
        pose.place(wheel.mountX(), wheel.mountY(), wheel.mountZ(), from);
        if (!searcher.ray(from, pose.turn(down.set(0, -1, 0)), reach) || searcher.normal.dot(down) > -MIN_FACING) {
            return;
        }
        tread.ground = colliders.entity(searcher.slot);
        tread.compression = reach - searcher.distance;
        tread.point.set(searcher.point);
        tread.normal.set(searcher.normal);
        pose.turn(tread.side.set(Maths.cos(tread.steer), 0, -Maths.sin(tread.steer)));
        tread.normal.cross(tread.side, tread.forward).normalize().cross(tread.normal, tread.side);
        tread.groundVelocity.zero();
        if (bodies.contains(tread.ground) && bodies.get(tread.ground).type() != BodyType.STATIC) {
            bodies.get(tread.ground).getVelocityAt(tread.point.x, tread.point.y, tread.point.z, tread.groundVelocity);
        }
    }

    private void grip(VehicleMut vehicle, Query<WheelMut> wheels, int count, float dt) {
        int driven = 0;
        for (int i = 0; i < count; i++) {
            Tread tread = treads.get(i);
            if (tread.load > 0) chassis.strike(tread.normal, tread.load * dt, tread.point);
            if (wheels.get(tread.wheel).driven()) driven++;
        }
        float throttle = Maths.clamp(vehicle.throttle(), -1, 1);
        for (int i = 0; i < count; i++) {
            Tread tread = treads.get(i);
            WheelMut wheel = wheels.get(tread.wheel);
            float pace = Maths.clamp(Math.signum(throttle) * wheel.spin() * wheel.radius() / vehicle.topSpeed(), 0, 1);
            float drive = wheel.driven() ? throttle * vehicle.torque() * (1 - pace * pace) / driven : 0;
            float brake = Maths.clamp(vehicle.brake(), 0, 1) * wheel.brakeTorque()
                    + Maths.clamp(vehicle.handbrake(), 0, 1) * wheel.handbrakeTorque();
            tread.prepare(
                    wheel,
                    chassis,
                    drive,
                    brake,
                    tread.load > 0 ? colliders.friction(colliders.colliderOf(tread.ground)) : 0,
                    dt);
        }
        for (int i = 0; i < count; i++) treads.get(i).warmStart(wheels.get(treads.get(i).wheel), chassis, dt);
        // Going there and back keeps the first wheel from taking more than its share.
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < count; i++) {
                treads.get(round % 2 == 0 ? i : count - 1 - i).solve(chassis);
            }
        }
    }

    private void press(Tread tread, long vehicle, Query<BodyMut> bodies, int count, float dt) {
        if (tread.load == 0) return;
        Vector3f p = tread.point;
        force.set(tread.normal)
                .mul(tread.load)
                .add(from.set(tread.forward).mul(tread.along / dt))
                .add(from.set(tread.side).mul(tread.across / dt));
        bodies.get(vehicle).forceAt(force.x, force.y, force.z, p.x, p.y, p.z);
        if (!bodies.contains(tread.ground)) return;
        BodyMut ground = bodies.get(tread.ground);
        if (ground.inverseMass() == 0) return;
        force.mul(-Math.min(1, MoveCharacters.MAX_LOAD_RATIO * chassis.inverseMass * count / ground.inverseMass()));
        ground.forceAt(force.x, force.y, force.z, p.x, p.y, p.z);
    }

    private void show(Tread tread, WheelMut wheel, TransformMut place, float dt) {
        wheel.spin(tread.spin);
        wheel.angle(Maths.wrapAngle(wheel.angle() + tread.spin * dt));
        wheel.compression(tread.compression);
        wheel.load(tread.load);
        wheel.traction(tread.along / dt);
        wheel.cornering(tread.across / dt);
        wheel.slip(tread.slip);
        wheel.ground(tread.ground);
        place.position(wheel.mountX(), wheel.mountY() - wheel.suspensionTravel() + tread.compression, wheel.mountZ());
        place.rotation(Rotations.yawPitchRoll(tread.steer, -wheel.angle(), 0, turn));
    }
}
