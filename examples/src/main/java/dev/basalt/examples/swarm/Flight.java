package dev.basalt.examples.swarm;

import dev.basalt.app.Time;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Added;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Without;
import dev.basalt.graphics.MeshMut;
import dev.basalt.graphics.MeshView;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.math.Rotations;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.TransformMut;
import java.util.List;
import org.joml.Quaternionf;

/** Gives each new bird its place and colour, and flies all of them along a trefoil knot. */
final class Flight {
    /** The stream is a rope with a strand of each colour. */
    private static final List<Color> STRANDS = List.of(
            Color.srgb(0xff5a3c),
            Color.srgb(0xffb52e),
            Color.srgb(0x2fe0b5),
            Color.srgb(0x2f9bff),
            Color.srgb(0xd45cff));

    private static final float RING_METRES = 32;
    private static final float COIL_METRES = 14;
    /** How often the strands wind round each other in one lap. */
    private static final int TWISTS = 6;

    private static final float SIZE_METRES = 0.42f;
    private static final float GROWING_TICKS = 40;

    @Each
    @Added(Bird.class)
    void join(BirdMut bird, MeshMut mesh, Rng rng) {
        int strand = rng.range(0, STRANDS.size());
        boolean stray = rng.chance(0.06f);
        bird.along(rng.range(0, Maths.TAU));
        bird.speed(rng.range(0.07f, 0.11f));
        bird.around((strand + 0.2f * rng.gaussian()) * Maths.TAU / STRANDS.size());
        bird.out(stray ? rng.range(5f, 30f) : 3.8f + 0.8f * rng.gaussian());
        mesh.tint(STRANDS.get(strand));
    }

    @Each
    @Added(Wings.class)
    void fledge(
            WingsMut wings, MeshMut mesh, ParentView parent, @Without(Wings.class) Query<MeshView> bodies, Rng rng) {
        MeshView body = bodies.get(parent.id());
        mesh.tintR(body.tintR());
        mesh.tintG(body.tintG());
        mesh.tintB(body.tintB());
        wings.beat(rng.range(0, Maths.TAU));
    }

    @Each
    void fly(BirdMut bird, TransformMut transform, Time time, @Scratch Quaternionf heading) {
        float along = Maths.wrapAngle(bird.along() + bird.speed() * time.dt());
        bird.along(along);
        float twist = bird.around() + TWISTS * along;
        float coilSine = Maths.sin(3 * along), coilCosine = Maths.cos(3 * along);
        float ringSine = Maths.sin(2 * along), ringCosine = Maths.cos(2 * along);
        float outwards = bird.out() * Maths.cos(twist), upwards = bird.out() * Maths.sin(twist);
        float radius = RING_METRES + COIL_METRES * coilCosine + outwards;
        transform.position(radius * ringCosine, COIL_METRES * coilSine + upwards, radius * ringSine);

        // The derivative of that position is the way that the bird is going.
        float spread = -3 * COIL_METRES * coilSine - TWISTS * upwards;
        float climb = 3 * COIL_METRES * coilCosine + TWISTS * outwards;
        transform.rotation(Rotations.lookAlong(
                spread * ringCosine - 2 * radius * ringSine,
                climb,
                spread * ringSine + 2 * radius * ringCosine,
                heading));

        int fromEitherEnd = Math.min(bird.age(), Bird.LIFE_TICKS - bird.age());
        float size = SIZE_METRES * Maths.clamp(fromEitherEnd / GROWING_TICKS, 0.01f, 1);
        transform.scale(size, size, size);
    }

    @Each
    void flap(WingsMut wings, TransformMut transform, Time time) {
        wings.beat(Maths.wrapAngle(wings.beat() + 14 * time.dt()));
        transform.scaleY(0.65f + 0.55f * Maths.sin(wings.beat()));
    }
}
