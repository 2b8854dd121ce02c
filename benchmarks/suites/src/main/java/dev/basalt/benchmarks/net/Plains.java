package dev.basalt.benchmarks.net;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Input;
import dev.basalt.input.InputFeed;
import dev.basalt.math.Maths;
import dev.basalt.math.Rng;
import dev.basalt.net.Network;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.Replication;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import org.joml.Vector3f;

/** A square of land on which players walk among animals that graze in circles. Each sees 50 m. */
final class Plains implements Game {
    static final int PLAYERS = 64;
    static final int ENTITIES = 5000;
    static final float SIGHT = 50;

    private static final float SIDE = 500;
    private static final Axis MOVE_X = Axis.of("move.x");
    private static final Axis MOVE_Z = Axis.of("move.z");

    @Component("plains.walker")
    record Walker(int seat) {}

    /** In m/s and radians a tick. */
    @Component("plains.grazing")
    record Grazing(float speed, float turn) {}

    @Component("plains.animal")
    record Animal(int number, float health) {}

    static final class Walk {
        @Each
        void walk(WalkerView walker, TransformMut place, Input input, Time time) {
            Actions pad = input.of(walker.seat());
            place.translate(5 * time.dt() * pad.axis(MOVE_X), 0, 5 * time.dt() * pad.axis(MOVE_Z));
        }
    }

    static final class Rules {
        @Each
        void join(PlayerJoined joined, Rng rng, Commands commands) {
            commands.spawn(
                    Networked.ownedBy(joined.seat()), somewhere(rng, SIDE / 2 - SIGHT), new Walker(joined.seat()));
        }

        @Each
        void graze(GrazingView grazing, TransformMut place, Time time, @Scratch Vector3f ahead) {
            place.rotate(0, 1, 0, grazing.turn());
            place.getForward(ahead).mul(grazing.speed() * time.dt());
            place.translate(ahead.x, 0, ahead.z);
        }
    }

    private final float moving;

    /** Takes the share of the animals that move. With none, the players stand still too. */
    Plains(float moving) {
        this.moving = moving;
    }

    @Override
    public void setup(App app) {
        Replication.enable(app)
                .replicate(Walker.class, Animal.class, Mesh.class)
                .predict(Transform.class)
                .interest(SIGHT);
        app.add(Stage.UPDATE, new Walk());
        app.add(Stage.UPDATE, new Rules()).in(NetworkRole.SERVER);
        app.add(Stage.UPDATE, "populate", this::populate).onEnter(NetworkRole.SERVER);
        app.world().resource(InputFeed.class).source((world, input) -> {
            float angle = world.tick() * 0.005f + world.resource(Network.class).seat();
            if (moving > 0) input.of(0).axis(MOVE_X, Maths.cos(angle)).axis(MOVE_Z, Maths.sin(angle));
        });
    }

    private void populate(World world) {
        Rng rng = world.resource(Rng.class);
        for (int i = 0; i < ENTITIES - PLAYERS; i++) {
            long animal =
                    world.spawn(new Networked(), somewhere(rng, SIDE / 2), new Animal(i, 100), Mesh.of(Meshes.CUBE));
            if (rng.chance(moving)) world.insert(animal, new Grazing(rng.range(1f, 4f), rng.range(0.004f, 0.02f)));
        }
    }

    private static Transform somewhere(Rng rng, float reach) {
        return Transform.at(rng.range(-reach, reach), 0, rng.range(-reach, reach))
                .rotated(0, 1, 0, rng.range(0f, Maths.TAU));
    }
}
