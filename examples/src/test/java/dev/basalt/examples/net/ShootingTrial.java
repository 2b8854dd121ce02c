package dev.basalt.examples.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.Time;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.With;
import dev.basalt.ecs.World;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.TickInput;
import dev.basalt.math.Maths;
import dev.basalt.math.Ray;
import dev.basalt.net.LagCompensation;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.Networked;
import dev.basalt.net.NetworkedView;
import dev.basalt.net.Replication;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Hit;
import dev.basalt.physics.Physics;
import dev.basalt.physics.QueryFilter;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3fc;

/** A server and a client in separate processes, on real sockets, with a round trip of 150 ms and a tenth lost. */
final class ShootingTrial {
    private static final int IN_A_ROW = 25;

    private final Path folder;

    ShootingTrial(Path folder) {
        this.folder = folder;
    }

    /** A ball of 50 cm circles at 8 m/s, and each client shoots at its middle ten times a second. */
    public static final class Range implements Game {
        static final Button FIRE = Button.of("fire");

        @Component("range.ball")
        record Ball() {}

        @Each
        @With(Ball.class)
        void circle(TransformMut place, Time time) {
            float angle = time.tick() * time.dt() * 0.8f;
            place.position(10 * Maths.cos(angle), 0, 10 * Maths.sin(angle));
        }

        @Run
        void judge(Input input, LagCompensation seen, Physics now, @Scratch Ray ray, @Scratch Hit hit) {
            if (!input.of(0).pressed(FIRE) || !input.of(0).pointer(ray)) return;
            boolean fair = seen.raycast(0, ray, 50, QueryFilter.SOLID, hit);
            System.out.println(
                    "shot " + (fair ? "hit" : "miss") + ", unaided " + (now.raycast(ray, 50, hit) ? "hit" : "miss"));
        }

        private static void aim(World world, TickInput input) {
            long ball = world.query(NetworkedView.class).first();
            if (ball == Entities.NONE || world.tick() % 6 != 0) return;
            Vector3fc at = world.get(ball, Transform.class).position();
            input.of(0).hold(FIRE).pointer(new Ray().set(0, 0, 0, at.x(), at.y(), at.z()));
        }

        @Override
        public void setup(App app) {
            Replication.enable(app);
            app.world().spawn(new Networked(), new Ball(), Transform.at(10, 0, 0), Collider.sphere(0.25f));
            app.add(Stage.UPDATE, this).in(NetworkRole.SERVER);
            app.autoplay(Range::aim);
        }

        public static void main(String[] args) {
            Engine.run(new Range(), args);
        }
    }

    void run() throws IOException {
        try (var server = new GameProcess(folder.resolve("server"), Range.class, "--host=0", "--dedicated");
                var shooter = join("shooter", server)) {
            // A machine that stalls for a second may spoil a shot, so this waits for a run of them.
            server.await("(?:shot hit, unaided miss\\R){" + IN_A_ROW + "}");

            try (var witness = join("witness", server)) {
                witness.await("Joined");
                shooter.kill();
                server.await("The player in seat 0 \\(127.0.0.1:\\d+\\) stopped answering");
                server.kill();
                assertThat(witness.status()).isOne();
                assertThat(witness.output()).containsPattern("error: The host \\(127.0.0.1:\\d+\\) stopped answering");
            }
        }
    }

    private GameProcess join(String name, GameProcess server) throws IOException {
        return new GameProcess(
                folder.resolve(name),
                Range.class,
                "--join=" + server.address(),
                "--autoplay",
                "--link=delay=75ms,loss=10%");
    }
}
