package dev.basalt.gameplay;

import dev.basalt.app.Time;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.math.Rng;
import dev.basalt.physics.Body;
import dev.basalt.physics.Collider;
import dev.basalt.physics.ContactBegan;
import dev.basalt.physics.Shape;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Replaces broken props with their pieces, and clears the pieces away. */
final class Breaking {
    /** In seconds. */
    private static final float SHRINKING = 0.5f;
    /** In rad/s for each m/s of burst. */
    private static final float TUMBLE = 3;
    /** In cubic metres: a smaller piece could not be simulated, and is left out. */
    private static final float LEAST_VOLUME = 1e-9f;

    private final World world;
    private final AssetManager assets;
    private final Query<BreakableView> props;
    /** Those that broke in this tick's {@code LATE_UPDATE}, until its {@code TRANSFORMS}. */
    private final LongArrayList broken = new LongArrayList();

    private boolean cubeIsCut;

    Breaking(World world) {
        this.world = world;
        assets = world.resource(AssetManager.class);
        props = world.query(BreakableView.class).with(Transform.class).without(Local.class);
    }

    static final class Impacts {
        @Each
        void strike(ContactBegan contact, Query<BreakableMut> props, Query<DebrisView> debris) {
            if (props.contains(contact.a()) && !debris.contains(contact.b())) {
                strike(props.get(contact.a()), contact.speed());
            }
            if (props.contains(contact.b()) && !debris.contains(contact.a())) {
                strike(props.get(contact.b()), contact.speed());
            }
        }

        private static void strike(BreakableMut prop, float speed) {
            if (prop.breakSpeed() > 0 && speed > prop.breakSpeed()) prop.shatter();
        }

        @Each
        void age(DebrisMut debris, TransformMut transform, Time time, Commands commands) {
            float before = debris.secondsLeft(), left = before - time.dt();
            if (before == 0) return;
            if (left < time.dt() / 2) {
                commands.despawn(debris.entity());
                return;
            }
            debris.secondsLeft(left);
            if (left >= SHRINKING) return;
            float factor = left / Math.min(before, SHRINKING);
            transform.scale(transform.scaleX() * factor, transform.scaleY() * factor, transform.scaleZ() * factor);
        }
    }

    /** Refuses a prop that could not break, now rather than in the middle of a game. */
    void check(Breakable breakable) {
        if (world.incoming(Local.class) != null) {
            throw new IllegalArgumentException("A Breakable breaks in a tick, which cannot see a local entity");
        }
        piecesOf(breakable);
    }

    /** Registers {@link Pieces#CUBE}, which waits until it may be needed since most games would only start slower for it. */
    void cutCube() {
        if (!cubeIsCut) Pieces.cut(assets, Pieces.CUBE.path(), Meshes.CUBE, 12);
        cubeIsCut = true;
    }

    boolean isCubeCut() {
        return cubeIsCut;
    }

    private Pieces piecesOf(Breakable breakable) {
        if (Pieces.CUBE.equals(breakable.pieces())) cutCube();
        return assets.require(breakable.pieces());
    }

    boolean hasWork() {
        for (BreakableView prop : props) {
            if (prop.health() <= 0) return true;
        }
        return false;
    }

    boolean hasLeftovers() {
        return !broken.isEmpty();
    }

    void run() {
        broken.clear();
        for (BreakableView prop : props) {
            if (prop.health() <= 0) broken.add(prop.entity());
        }
        for (int i = 0; i < broken.size(); i++) shatter(broken.getLong(i));
    }

    void despawn() {
        for (int i = 0; i < broken.size(); i++) world.despawn(broken.getLong(i));
        broken.clear();
    }

    private void shatter(long prop) {
        Breakable breakable = world.get(prop, Breakable.class);
        Transform place = placeOf(prop);
        Collider collider = world.has(prop, Collider.class) ? world.get(prop, Collider.class) : new Collider();
        Body body = world.has(prop, Body.class) ? world.get(prop, Body.class) : Body.dynamic();
        Mesh look = world.has(prop, Mesh.class) ? world.get(prop, Mesh.class) : new Mesh();
        List<Pieces.Piece> pieces = piecesOf(breakable).all;
        List<@Nullable Shape> shapes = new ArrayList<>();
        float volume = 0;
        for (Pieces.Piece piece : pieces) {
            Shape shape = shapeOf(piece, place.scale());
            shapes.add(shape);
            if (shape != null) volume += shape.volume();
        }
        Vector3f pivot = place.rotation()
                .transform(collider.shape().getCenterOfMass(new Vector3f()))
                .add(place.position());
        Rng rng = new Rng(world.resource(Rng.class).hash(prop, world.tick(), 0));
        for (int i = 0; i < pieces.size(); i++) {
            Shape shape = shapes.get(i);
            if (shape == null) continue;
            Vector3f at = place.rotation()
                    .transform(pieces.get(i).center().mul(place.scale(), new Vector3f()))
                    .add(place.position());
            Collider solid = new Collider(
                    shape,
                    body.mass() > 0 ? body.mass() / volume : collider.density(),
                    collider.friction(),
                    collider.restitution(),
                    collider.rollingFriction(),
                    breakable.debrisLayers() != 0 ? breakable.debrisLayers() : collider.layers(),
                    breakable.debrisLayers() != 0 ? breakable.debrisMask() : collider.mask(),
                    false,
                    false);
            spawn(
                    pieces.get(i),
                    look,
                    new Transform(at, place.rotation(), place.scale()),
                    solid,
                    launch(breakable, body, at.sub(pivot, new Vector3f()), rng),
                    new Debris(breakable.lifetime()));
        }
        world.emit(new PropBroke(prop, place.position()));
    }

    /** Returns null for a piece that the prop's scale has squashed flat. */
    private static @Nullable Shape shapeOf(Pieces.Piece piece, Vector3fc scale) {
        try {
            Shape shape = piece.shape(scale);
            return shape.volume() > LEAST_VOLUME ? shape : null;
        } catch (IllegalArgumentException flat) {
            return null;
        }
    }

    private static Body launch(Breakable breakable, Body prop, Vector3fc arm, Rng rng) {
        Vector3f velocity = prop.angularVelocity()
                .cross(arm, new Vector3f())
                .add(prop.velocity())
                .add(breakable.push());
        if (arm.lengthSquared() > 0) {
            velocity.add(arm.normalize(breakable.burst() * rng.range(0.7f, 1.3f), new Vector3f()));
        }
        Vector3f spin = rng.direction(new Vector3f())
                .mul(TUMBLE * breakable.burst() * rng.nextFloat())
                .add(prop.angularVelocity());
        return Body.dynamic()
                .velocity(velocity.x, velocity.y, velocity.z)
                .angularVelocity(spin.x, spin.y, spin.z)
                .gravityScale(prop.gravityScale())
                .locks(prop.locks() == Body.PLANE_XY || prop.locks() == Body.PLANE_XZ ? prop.locks() : 0);
    }

    private void spawn(Pieces.Piece piece, Mesh look, Transform place, Collider collider, Body body, Debris debris) {
        Pieces.Part only = piece.parts().get(0);
        if (only.place() == null) {
            world.spawn(place, collider, body, debris, new Mesh(only.mesh(), look.material(), look.tint()));
            return;
        }
        Parent parent = new Parent(world.spawn(place, collider, body, debris));
        for (Pieces.Part part : piece.parts()) {
            world.spawn(
                    parent,
                    Objects.requireNonNull(part.place()),
                    Mesh.of(part.mesh(), Objects.requireNonNullElse(part.material(), look.material())));
        }
    }

    /** Returns the prop's place in the world as it is now; its world transform is from before this tick's physics. */
    private Transform placeOf(long prop) {
        Transform own = world.get(prop, Transform.class);
        if (!world.has(prop, Parent.class)
                || !world.has(world.get(prop, Parent.class).id(), Transform.class)) return own;
        Transform above = placeOf(world.get(prop, Parent.class).id());
        return new Transform(
                above.rotation()
                        .transform(own.position().mul(above.scale(), new Vector3f()))
                        .add(above.position()),
                above.rotation().mul(own.rotation(), new Quaternionf()).normalize(),
                own.scale().mul(above.scale(), new Vector3f()));
    }
}
