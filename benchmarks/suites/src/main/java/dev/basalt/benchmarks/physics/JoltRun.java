package dev.basalt.benchmarks.physics;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.CollisionGroup;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.GroupFilterTable;
import com.github.stephengold.joltjni.HingeConstraintSettings;
import com.github.stephengold.joltjni.IndexedTriangle;
import com.github.stephengold.joltjni.JobSystem;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.JobSystemThreadPool;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSettings;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.SwingTwistConstraintSettings;
import com.github.stephengold.joltjni.TempAllocator;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.TwoBodyConstraintSettings;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.readonly.ConstShape;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.Joint;
import dev.basalt.physics.Shape;
import dev.basalt.physics.internal.geometry.Box;
import dev.basalt.physics.internal.geometry.Capsule;
import dev.basalt.physics.internal.geometry.Hull;
import dev.basalt.physics.internal.geometry.Sphere;
import dev.basalt.transform.Transform;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** A blueprint in Jolt: the same shapes, poses, densities and joints, with Jolt's own materials and solver. */
final class JoltRun implements Run {
    private static final String LIBRARY = "/linux/x86-64/com/github/stephengold/libjoltjni.so";
    private static final int STILL = 0;
    private static final int MOVING = 1;
    private static final int MAX_BODIES = 16_384;
    private static final int MAX_PAIRS = 65_536;

    /**
     * What is changed from Jolt's defaults.
     *
     * @param slop the overlap that it leaves alone, in metres
     */
    record Tuning(float slop, int velocitySteps, int positionSteps) {
        static final Tuning DEFAULTS = new Tuning(0.02f, 10, 2);
    }

    final PhysicsSystem system;

    private final TempAllocator allocator;
    private final JobSystem jobs;
    private final long[] dynamic;
    private final List<Joint> joints;
    private final Map<Long, Body> bodies = new HashMap<>();
    private final Map<Shape, ConstShape> shapes = new HashMap<>();
    /** Java objects that own native ones which Jolt goes on using. */
    private final List<Object> kept = new ArrayList<>();

    private static final class Library {
        static {
            try (InputStream in = Objects.requireNonNull(JoltRun.class.getResourceAsStream(LIBRARY))) {
                Path file = Files.createTempFile("joltjni", ".so");
                Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
                System.load(file.toString());
                Files.delete(file);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Jolt.registerDefaultAllocator();
            Jolt.installDefaultTraceCallback();
            Jolt.newFactory();
            Jolt.registerTypes();
        }

        static void load() {}
    }

    /** Copies a scene as it stands. */
    JoltRun(BasaltRun model, int threads, Tuning tuning) {
        Library.load();
        allocator = new TempAllocatorImpl(256 << 20);
        jobs = threads == 1
                ? new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs)
                : new JobSystemThreadPool(Jolt.cMaxPhysicsJobs, Jolt.cMaxPhysicsBarriers, threads - 1);
        system = new PhysicsSystem();
        system.init(
                MAX_BODIES,
                0,
                MAX_PAIRS,
                MAX_PAIRS,
                new MapObj2Bp(2, 2).add(STILL, STILL).add(MOVING, MOVING),
                new ObjVsBpFilter(2, 2).disablePair(STILL, STILL),
                new ObjVsObjFilter(2).disablePair(STILL, STILL));
        PhysicsSettings settings = system.getPhysicsSettings();
        settings.setAllowSleeping(false);
        settings.setPenetrationSlop(tuning.slop());
        settings.setNumVelocitySteps(tuning.velocitySteps());
        settings.setNumPositionSteps(tuning.positionSteps());
        system.setPhysicsSettings(settings);
        dynamic = model.bodies();
        joints = model.joints();
        for (long entity : model.app.world().query(ColliderView.class).entities()) {
            Shape shape = model.app.world().get(entity, Collider.class).shape();
            addBody(entity, shapes.computeIfAbsent(shape, this::convert), model.pose(entity));
        }
        if (!joints.isEmpty()) addJoints(model);
        system.optimizeBroadPhase();
    }

    /** Returns whether jolt-jni has a library for this machine among the suite's dependencies. */
    static boolean isAvailable() {
        return System.getProperty("os.name").equals("Linux")
                && System.getProperty("os.arch").equals("amd64");
    }

    private void addBody(long entity, ConstShape shape, Transform pose) {
        boolean moves = Arrays.binarySearch(dynamic, entity) >= 0;
        Quaternionfc q = pose.rotation();
        var settings = new BodyCreationSettings(
                shape,
                new RVec3(
                        pose.position().x(),
                        pose.position().y(),
                        pose.position().z()),
                new Quat(q.x(), q.y(), q.z(), q.w()),
                moves ? EMotionType.Dynamic : EMotionType.Static,
                moves ? MOVING : STILL);

        Body body = system.getBodyInterface().createBody(settings);
        system.getBodyInterface().addBody(body, moves ? EActivation.Activate : EActivation.DontActivate);
        bodies.put(entity, body);
    }

    private ConstShape convert(Shape shape) {
        if (shape instanceof Box box) return new BoxShape(box.halfX, box.halfY, box.halfZ);
        if (shape instanceof Sphere sphere) return new SphereShape(sphere.radius);
        if (shape instanceof Capsule capsule) return new CapsuleShape(capsule.half, capsule.radius);
        if (shape instanceof Hull hull) {
            float[] v = hull.vertices;
            Vec3Arg[] corners = new Vec3Arg[v.length / 3];
            Arrays.setAll(corners, i -> new Vec3(v[3 * i], v[3 * i + 1], v[3 * i + 2]));
            return keep(new ConvexHullShapeSettings(corners).create().get());
        }
        float[] p = Blueprint.bowlPoints();
        int[] n = Blueprint.bowlIndices();
        Float3[] points = new Float3[p.length / 3];
        IndexedTriangle[] triangles = new IndexedTriangle[n.length / 3];
        Arrays.setAll(points, i -> new Float3(p[3 * i], p[3 * i + 1], p[3 * i + 2]));
        Arrays.setAll(triangles, i -> new IndexedTriangle(n[3 * i], n[3 * i + 1], n[3 * i + 2]));
        return keep(new MeshShapeSettings(points, triangles).create().get());
    }

    private void addJoints(BasaltRun model) {
        GroupFilterTable filter = keep(new GroupFilterTable(dynamic.length));
        for (int i = 0; i < dynamic.length; i++) body(dynamic[i]).setCollisionGroup(new CollisionGroup(filter, 0, i));
        for (Joint joint : joints) {
            filter.disableCollision(Arrays.binarySearch(dynamic, joint.a()), Arrays.binarySearch(dynamic, joint.b()));
            system.addConstraint(keep(convert(joint, model.pose(joint.a())).create(body(joint.a()), body(joint.b()))));
        }
    }

    private static TwoBodyConstraintSettings convert(Joint joint, Transform a) {
        Vector3f at =
                a.rotation().transform(new Vector3f(joint.frameA().position())).add(a.position());
        Quaternionf frame = a.rotation().mul(joint.frameA().rotation(), new Quaternionf());
        Vector3f x = frame.transform(new Vector3f(1, 0, 0)), y = frame.transform(new Vector3f(0, 1, 0));
        RVec3 anchor = new RVec3(at.x, at.y, at.z);
        Vec3 axis = new Vec3(x.x, x.y, x.z), normal = new Vec3(y.x, y.y, y.z);
        if (joint.kind() == Joint.Kind.HINGE) {
            var hinge = new HingeConstraintSettings();
            hinge.setPoint1(anchor);
            hinge.setPoint2(anchor);
            hinge.setHingeAxis1(axis);
            hinge.setHingeAxis2(axis);
            hinge.setNormalAxis1(normal);
            hinge.setNormalAxis2(normal);
            hinge.setLimitsMin(joint.lower());
            hinge.setLimitsMax(joint.upper());
            hinge.setMaxFrictionTorque(joint.motorStrength());
            return hinge;
        }
        var ball = new SwingTwistConstraintSettings();
        ball.setPosition1(anchor);
        ball.setPosition2(anchor);
        ball.setTwistAxis1(axis);
        ball.setTwistAxis2(axis);
        ball.setPlaneAxis1(normal);
        ball.setPlaneAxis2(normal);
        ball.setNormalHalfConeAngle(joint.cone());
        ball.setPlaneHalfConeAngle(joint.cone());
        ball.setTwistMinAngle(joint.lower());
        ball.setTwistMaxAngle(joint.upper());
        ball.setMaxFrictionTorque(joint.motorStrength());
        return ball;
    }

    private <T> T keep(T owner) {
        kept.add(owner);
        return owner;
    }

    private Body body(long entity) {
        return Objects.requireNonNull(bodies.get(entity));
    }

    @Override
    public void step() {
        int errors = system.update(1 / 60f, 1, allocator, jobs);
        if (errors != 0) throw new IllegalStateException("Jolt ran out of room, and so skipped work: " + errors);
    }

    @Override
    public long[] bodies() {
        return dynamic;
    }

    @Override
    public List<Joint> joints() {
        return joints;
    }

    @Override
    public Transform pose(long entity) {
        RVec3 p = body(entity).getPosition();
        Quat q = body(entity).getRotation();
        return new Transform(
                new Vector3f(p.x(), p.y(), p.z()),
                new Quaternionf(q.getX(), q.getY(), q.getZ(), q.getW()),
                new Vector3f(1));
    }

    /** Frees the threads and the large buffer. The rest goes with the forked JVM. */
    @Override
    public void close() {
        jobs.close();
        allocator.close();
        kept.clear();
    }
}
