package dev.basalt.examples.soundscape;

import dev.basalt.app.Time;
import dev.basalt.ecs.World;
import dev.basalt.input.TickInput;
import dev.basalt.transform.Transform;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The scripted player. It passes the fire, the walled organ and the hall, comes back by the horn, and claps as it goes. */
final class Stroll {
    /** Where it heads, as X and Z, and until which second of its round. */
    private static final float[] LEGS = {
        -1, 6, 3, -6, 3, 5, -6, -4, 8, 0, -6, 10, 0, -15, 18, 0, -5, 21, 6, 3, 27, 0, 12, 30
    };

    private static final int ROUND_SECONDS = 30;

    private Stroll() {}

    static void play(World world, TickInput input) {
        long walker = world.named("walker");
        double seconds = world.resource(Time.class).seconds() % ROUND_SECONDS;
        int leg = 0;
        while (LEGS[leg + 2] <= seconds) leg += 3;
        Vector3fc at = world.get(walker, Transform.class).position();
        Vector3f way = new Vector3f(LEGS[leg] - at.x(), 0, LEGS[leg + 1] - at.z());
        world.get(walker, Transform.class).rotation().transformInverse(way.div(Math.max(way.length(), 1)));
        input.of(0)
                .axis(Soundscape.MOVE_X, way.x)
                .axis(Soundscape.MOVE_Y, -way.z)
                .hold(Soundscape.CLAP, seconds % 4 > 2);
    }
}
