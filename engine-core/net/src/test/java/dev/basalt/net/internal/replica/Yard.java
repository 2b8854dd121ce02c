package dev.basalt.net.internal.replica;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Actions;
import dev.basalt.input.Axis;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.TickCommand;
import dev.basalt.math.Ray;
import dev.basalt.net.LagCompensation;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.PlayerJoined;
import dev.basalt.net.PlayerLeft;
import dev.basalt.net.Replication;
import dev.basalt.physics.Body;
import dev.basalt.physics.CharacterController;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A small game for tests: players walk on a floor with a wall, and shoot along their pointers. */
final class Yard implements Game {
    static final Axis MOVE_X = Axis.of("move.x");
    static final Axis MOVE_Z = Axis.of("move.z");
    static final Button JUMP = Button.of("jump");
    static final Button FIRE = Button.of("fire");
    static final float SPEED = 5;

    static final List<Class<?>> REPLICATED = List.of(
            Player.class,
            Runner.class,
            Stuff.class,
            Burning.class,
            Bag.class,
            Score.class,
            Notice.class,
            Collider.class,
            Body.class,
            Mesh.class);
    static final List<Class<?>> PREDICTED =
            List.of(Transform.class, Player.class, CharacterController.class, Body.class);

    @Component("yard.player")
    record Player(int seat, int jumps) {}

    /** Goes to and fro along X, at a speed in m/s. */
    @Component("yard.runner")
    record Runner(float speed, float reach) {}

    enum Mood {
        CALM,
        CROSS
    }

    @Component("yard.stuff")
    record Stuff(
            float coarse,
            float fine,
            double wide,
            int count,
            long big,
            boolean flag,
            Mood mood,
            short small,
            @EntityRef long friend,
            float secret) {
        Stuff() {
            this(0, 0, 0, 0, 0, false, Mood.CALM, (short) 0, Entities.NONE, -1);
        }

        static Stuff friendOf(long entity) {
            return new Stuff(0, 0, 0, 0, 0, false, Mood.CALM, (short) 0, entity, 0);
        }
    }

    @Component("yard.burning")
    record Burning() {}

    @Component("yard.private")
    record Private(int value) {}

    @Component("yard.bag")
    static final class Bag {
        List<String> items = new ArrayList<>();

        @EntityRef
        long keeper;
    }

    @Resource("yard.score")
    static final class Score {
        int shots;
        int hits;
        int hitsWithoutRewinding;
    }

    @Event("yard.notice")
    record Notice(String text, @EntityRef long about) {}

    @TickCommand
    @Event("yard.poke")
    record Poke(int seat, @EntityRef long target, String word) {}

    @TickCommand
    @Event("yard.cheat")
    record Cheat(int seat) {}

    static final class Move {
        @Each
        void walk(PlayerMut player, CharacterControllerMut character, Input input) {
            Actions pad = input.of(player.seat());
            character.walk(SPEED * pad.axis(MOVE_X), SPEED * pad.axis(MOVE_Z));
            if (!pad.pressed(JUMP)) return;
            player.jumps(player.jumps() + 1);
            if (character.grounded()) character.jump(4);
        }
    }

    static final class Rules {
        @Each
        void join(PlayerJoined joined, Commands commands) {
            commands.spawn(
                    Networked.ownedBy(joined.seat()),
                    Transform.at(0, 0.92f, 3f * joined.seat()),
                    new Player(joined.seat(), 0),
                    Collider.capsule(0.4f, 1.8f),
                    new CharacterController());
        }

        @Each
        void leave(PlayerLeft left, Query<PlayerView> players, Commands commands) {
            for (PlayerView player : players) {
                if (player.seat() == left.seat()) commands.despawn(player.entity());
            }
        }

        @Each
        void run(RunnerMut runner, TransformMut transform, Time time) {
            if (transform.positionX() * Math.signum(runner.speed()) > runner.reach()) runner.speed(-runner.speed());
            transform.translate(runner.speed() * time.dt(), 0, 0);
        }

        @Each
        void shoot(
                PlayerView player,
                Input input,
                LagCompensation past,
                Physics physics,
                Query<RunnerView> runners,
                Score score,
                @Scratch Ray ray,
                @Scratch Hit hit) {
            Actions pad = input.of(player.seat());
            if (!pad.pressed(FIRE) || !pad.pointer(ray)) return;
            QueryFilter filter = QueryFilter.SOLID.ignoring(player.entity());
            score.shots++;
            if (past.raycast(player.seat(), ray, 100, filter, hit) && runners.contains(hit.entity())) score.hits++;
            if (physics.raycast(ray, 100, filter, hit) && runners.contains(hit.entity())) score.hitsWithoutRewinding++;
        }
    }

    /** Notes the events that this machine's ticks receive. */
    static final class Listen {
        final List<Record> heard = new ArrayList<>();

        @Each
        void notice(Notice event) {
            heard.add(event);
        }

        @Each
        void poke(Poke event) {
            heard.add(event);
        }

        @Each
        void cheat(Cheat event) {
            heard.add(event);
        }

        @Each
        void joined(PlayerJoined event) {
            heard.add(event);
        }

        @Each
        void left(PlayerLeft event) {
            heard.add(event);
        }
    }

    final Listen listener = new Listen();
    long wall;
    private final BiConsumer<App, Replication> extra;

    Yard(BiConsumer<App, Replication> extra) {
        this.extra = extra;
    }

    @Override
    public void setup(App app) {
        Replication replication = Replication.enable(app)
                .replicate(REPLICATED.toArray(Class<?>[]::new))
                .predict(PREDICTED.toArray(Class<?>[]::new))
                .quantize(Stuff.class, "coarse", 0.25f)
                .omit(Stuff.class, "secret")
                .accept(Poke.class);
        World world = app.world();
        world.setResource(new Score());
        world.spawn(Collider.plane());
        wall = world.spawn(Transform.at(-20, 2, 0), Collider.box(1, 4, 40));
        app.add(Stage.UPDATE, new Move());
        app.add(Stage.UPDATE, new Rules()).in(NetworkRole.SERVER);
        app.add(Stage.LATE_UPDATE, listener);
        extra.accept(app, replication);
    }
}
