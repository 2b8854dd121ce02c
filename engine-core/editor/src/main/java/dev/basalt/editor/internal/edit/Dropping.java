package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.MeshData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MeshView;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ColliderView;
import dev.basalt.physics.PhysicsSettings;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Transform;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Drops entities in a second world that holds only shapes, so that none of the game's systems runs. */
public final class Dropping {
    private static final int MAX_TICKS = 1200;
    /** How far, in metres, beyond the falling things a mesh with no collider still takes part. */
    private static final float REACH = 3;
    /** Half the thickness that a flat mesh is given. */
    private static final float THIN = 0.005f;

    private final Editing editing;
    private final World world;
    private final World scratch;
    private final LongSet falling = new LongOpenHashSet();
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    private Dropping(Editing editing, World scratch) {
        this.editing = editing;
        this.scratch = scratch;
        world = editing.world;
    }

    public static void drop(Editing editing, long[] tops) {
        for (long top : tops) editing.requireEditable(top);
        try (App app = App.start(
                new Empty(), LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1))) {
            new Dropping(editing, app.world()).run(app, tops);
        }
    }

    private static final class Empty implements Game {
        @Override
        public void setup(App app) {}

        @Override
        public GameInfo info() {
            return new GameInfo("Basalt", "Editor's drop", "0");
        }
    }

    private void run(App app, long[] tops) {
        Vector3fc gravity = world.resource(PhysicsSettings.class).gravity();
        if (gravity.lengthSquared() > 0) {
            scratch.resource(PhysicsSettings.class).gravity(gravity.x(), gravity.y(), gravity.z());
        }
        long[] bodies = Arrays.stream(tops).map(this::spawnBody).toArray();
        spawnGround();
        for (int tick = 0; tick < MAX_TICKS && !Arrays.stream(bodies).allMatch(this::isAsleep); tick++) app.tick();
        for (int i = 0; i < tops.length; i++) {
            if (scratch.get(bodies[i], Body.class).velocity().length() > 1) {
                throw editing.refusal(tops[i], "has nothing below it to come to rest on");
            }
            Transform rest = scratch.get(bodies[i], Transform.class);
            Matrix4x3f before = Placing.matrixOf(editing, tops[i]);
            Matrix4x3f after = new Matrix4x3f().translation(rest.position()).rotate(rest.rotation());
            Placing.put(editing, tops[i], after.mul(rigid(before).invert()).mul(before));
        }
    }

    private boolean isAsleep(long body) {
        return scratch.get(body, Body.class).asleep();
    }

    private long spawnBody(long top) {
        if (!world.has(top, Transform.class)) throw editing.refusal(top, "has no Transform");
        Matrix4x3f matrix = Placing.matrixOf(editing, top);
        Matrix4x3f toBody = rigid(matrix).invert();
        FloatArrayList points = new FloatArrayList();
        for (long part : editing.tree(top)) {
            falling.add(part);
            MeshData mesh = meshOf(part);
            if (mesh == null) continue;
            Matrix4x3f place = Placing.matrixOf(editing, part);
            Bounds bounds = mesh.bounds().transformed(new Matrix4f(place));
            min.min(new Vector3f(bounds.minX(), bounds.minY(), bounds.minZ()));
            max.max(new Vector3f(bounds.maxX(), bounds.maxY(), bounds.maxZ()));
            points.addAll(FloatList.of(vertices(mesh, toBody.mul(place, new Matrix4x3f()))));
        }
        min.min(matrix.getTranslation(new Vector3f()));
        max.max(matrix.getTranslation(new Vector3f()));
        Collider own = world.has(top, Collider.class) ? world.get(top, Collider.class) : null;
        Shape shape = own != null && own.shape().volume() > 0 ? own.shape() : hull(points.toFloatArray());
        // Nothing bounces or rolls away, since the user is placing things, not throwing them.
        return scratch.spawn(
                poseOf(matrix),
                Collider.of(shape).friction(1).rollingFriction(0.3f),
                Body.dynamic().damping(0.2f, 1));
    }

    private static Shape hull(float[] points) {
        if (points.length == 0) return Shape.box(2 * THIN, 2 * THIN, 2 * THIN);
        try {
            return Shape.hull(points);
        } catch (IllegalArgumentException flat) {
            float[] thick = new float[4 * points.length];
            for (int i = 0; i < thick.length; i++) {
                int copy = i / points.length;
                thick[i] = points[i % points.length] + (i % 3 == copy ? THIN : -THIN);
            }
            return Shape.hull(thick);
        }
    }

    private void spawnGround() {
        for (long entity : world.query(ColliderView.class).entities()) {
            Collider collider = world.get(entity, Collider.class);
            if (falling.contains(entity) || collider.trigger()) continue;
            scratch.spawn(
                    poseOf(Placing.matrixOf(editing, entity)),
                    Collider.of(collider.shape()).friction(1));
        }
        for (long entity : world.query(MeshView.class).entities()) {
            if (Entities.isLocal(entity) || falling.contains(entity) || hasColliderAbove(entity)) continue;
            MeshData mesh = meshOf(entity);
            Matrix4x3f place = Placing.matrixOf(editing, entity);
            if (mesh == null || !isNear(mesh.bounds().transformed(new Matrix4f(place)))) continue;
            int[] indices = new int[mesh.indexCount()];
            mesh.indices().get(0, indices);
            try {
                scratch.spawn(
                        Collider.of(Shape.mesh(vertices(mesh, place), indices)).friction(1));
            } catch (IllegalArgumentException noArea) {
                // A mesh that is scaled to nothing holds nothing up.
            }
        }
    }

    private boolean hasColliderAbove(long entity) {
        for (long at = entity; at != Entities.NONE; at = editing.parentOf(at)) {
            if (world.has(at, Collider.class)) return true;
        }
        return false;
    }

    private boolean isNear(Bounds bounds) {
        return bounds.minX() < max.x + REACH
                && bounds.maxX() > min.x - REACH
                && bounds.minZ() < max.z + REACH
                && bounds.maxZ() > min.z - REACH;
    }

    private @Nullable MeshData meshOf(long entity) {
        if (!world.has(entity, Mesh.class)) return null;
        MeshData mesh = editing.assets.load(world.get(entity, Mesh.class).data());
        return mesh.triangleCount() > 0 ? mesh : null;
    }

    private static float[] vertices(MeshData mesh, Matrix4x3fc place) {
        float[] points = new float[3 * mesh.vertexCount()];
        mesh.positions().get(0, points);
        Vector3f point = new Vector3f();
        for (int i = 0; i < points.length; i += 3) {
            place.transformPosition(point.set(points[i], points[i + 1], points[i + 2]));
            points[i] = point.x;
            points[i + 1] = point.y;
            points[i + 2] = point.z;
        }
        return points;
    }

    private static Transform poseOf(Matrix4x3fc matrix) {
        Quaternionf rotation = Placing.rotationOf(matrix);
        return new Transform(
                matrix.getTranslation(new Vector3f()),
                rotation.isFinite() ? rotation : rotation.identity(),
                new Vector3f(1));
    }

    private static Matrix4x3f rigid(Matrix4x3fc matrix) {
        Transform pose = poseOf(matrix);
        return new Matrix4x3f().translation(pose.position()).rotate(pose.rotation());
    }
}
