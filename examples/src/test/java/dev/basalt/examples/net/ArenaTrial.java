package dev.basalt.examples.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.Plugin;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.Arena;
import dev.basalt.examples.arena.rules.Enemy;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.HealthMut;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.Heroes;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Pickup;
import dev.basalt.examples.arena.rules.Prop;
import dev.basalt.input.InputFeed;
import dev.basalt.input.InputSource;
import dev.basalt.net.LinkConditions;
import dev.basalt.net.Network;
import dev.basalt.net.NetworkRole;
import dev.basalt.net.NetworkedView;
import dev.basalt.physics.Collider;
import dev.basalt.transform.Transform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/** The arena in three processes, on real sockets, with a round trip of 150 ms and a tenth of all packets lost. */
final class ArenaTrial {
    private static final String BAD_LINK = "delay=75ms,loss=10%";
    private static final int TWO_SECONDS = 120;
    private static final Pattern GRAPHICS_OR_SOUND = Pattern.compile("lwjgl|imgui|render-vulkan|(engine|basalt)-audio");

    private final Path folder;

    ArenaTrial(Path folder) {
        this.folder = folder;
    }

    /** The arena, which fights one wave and then lets go of the controls, and prints what it has. */
    public static final class Told implements Game, Plugin {
        private String last = "";
        private long restingSince;
        private boolean outage;
        private boolean failsOnce;
        private boolean hasLostOne;

        public static void main(String[] args) {
            Engine.run(new Told(), args);
        }

        @Override
        public GameInfo info() {
            return new Arena().info();
        }

        @Override
        public void setup(App app) {
            new Arena().setup(app);
            app.add((Plugin) this);
        }

        @Override
        public void start(App app) {
            InputFeed feed = app.world().resource(InputFeed.class);
            InputSource player = feed.source();
            feed.source((world, input) -> {
                if (!isCleared(world)) player.fill(world, input);
            });
            failsOnce = app.options().network().link() != null;
            app.world().resource(Network.class).onLeave(departure -> hasLostOne = true);
        }

        private static boolean isCleared(World world) {
            return Match.of(world).wave() > 0 && Match.of(world).phase() == Match.Phase.RESTING;
        }

        @Override
        public void afterTick(App app) {
            World world = app.world();
            if (world.resource(NetworkRole.class) == NetworkRole.CLIENT) {
                if (isCleared(world)) System.out.println("at " + world.tick() + " " + describe(world));
                return;
            }
            // A hero whose link is down cannot defend itself.
            for (HealthMut health : world.query(HealthMut.class).with(Hero.class)) {
                if (health.points() < 50) health.points(health.most());
            }
            if (Match.of(world).wave() == 1 && Match.of(world).summoned() == 0) System.out.println("the wave begins");
            boolean allHere =
                    hasLostOne && world.resource(Network.class).links().size() == 2;
            String now = allHere && isCleared(world) ? describe(world) : "";
            if (now.isEmpty() || !now.equals(last)) restingSince = world.tick();
            last = now;
            if (world.tick() == restingSince + 2 * TWO_SECONDS) System.out.println("rest " + restingSince + " " + now);
        }

        /**
         * The first player's link fails in the middle of the fight, until it has noticed. Frames are slow while a player
         * joins, so that the seat and the world come in the same one.
         */
        @Override
        public void afterFrame(App app) {
            Network network = app.world().resource(Network.class);
            if (network.status() == Network.Status.CONNECTING) LockSupport.parkNanos(600_000_000);
            if (failsOnce && network.seat() == 0 && hits(app.world()) > 2) {
                failsOnce = false;
                outage = true;
                network.simulate(LinkConditions.parse("loss=100%"));
            } else if (outage && network.status() == Network.Status.CONNECTING) {
                outage = false;
                network.simulate(LinkConditions.parse(BAD_LINK));
            }
        }

        private static int hits(World world) {
            long hero = Heroes.of(world, 0);
            return hero == Entities.NONE ? 0 : world.get(hero, Hero.class).hits();
        }

        /** For each networked entity, what is sent exactly, and then its position and rotation. */
        private static String describe(World world) {
            StringBuilder text = new StringBuilder();
            for (long entity : world.query(NetworkedView.class).entities()) {
                if (!world.has(entity, Transform.class)) continue;
                for (Class<?> type : List.of(Enemy.class, Prop.class, Pickup.class, Health.class, Collider.class)) {
                    if (world.has(entity, type)) text.append(world.get(entity, type));
                }
                if (world.has(entity, Hero.class)) {
                    Hero hero = world.get(entity, Hero.class);
                    text.append("seat ").append(hero.seat()).append(" hits ").append(hero.hits());
                }
                Vector3fc p = world.get(entity, Transform.class).position();
                Quaternionfc q = world.get(entity, Transform.class).rotation();
                for (float value : new float[] {p.x(), p.y(), p.z(), q.x(), q.y(), q.z(), q.w()}) {
                    text.append('|').append(value);
                }
                text.append(';');
            }
            return text.append("score ")
                    .append(Match.of(world).score())
                    .append("|0|0|0|0|0|0|0")
                    .toString();
        }
    }

    void run() throws IOException {
        List<String> all = List.of(System.getProperty("java.class.path").split(File.pathSeparator));
        List<String> bare =
                all.stream().filter(GRAPHICS_OR_SOUND.asPredicate().negate()).toList();
        assertThat(all.size() - bare.size()).isGreaterThan(10);
        try (var server = new GameProcess(
                        folder.resolve("server"),
                        String.join(File.pathSeparator, bare),
                        Told.class,
                        "--host=0",
                        "--dedicated");
                var first = join("first", server)) {
            server.await("the wave begins");
            try (var late = join("late", server)) {
                server.await("seat 1 \\S+ joined");
                server.await("seat 0 \\S+ is back");
                MatchResult rest = server.await("rest (\\d+) (.*)\\R");
                assertMatches(first, rest);
                assertMatches(late, rest);
                assertThat(first.output()).contains("stopped answering. Trying again.");
            }
        }
    }

    private GameProcess join(String name, GameProcess server) throws IOException {
        return new GameProcess(
                folder.resolve(name), Told.class, "--join=" + server.address(), "--autoplay", "--link=" + BAD_LINK);
    }

    /** A client's ticks are ahead of the server's, so this gives it a little under two seconds. */
    private static void assertMatches(GameProcess client, MatchResult rest) {
        long due = Long.parseLong(rest.group(1)) + TWO_SECONDS;
        String ticks = LongStream.range(due, due + TWO_SECONDS)
                .mapToObj(Long::toString)
                .collect(Collectors.joining("|"));
        List<String> shown = new ArrayList<>(
                List.of(client.await("at (?:" + ticks + ") (.*)\\R").group(1).split(";")));
        List<String> truth = List.of(rest.group(2).split(";"));
        assertThat(truth).hasSizeGreaterThan(10).anyMatch(entity -> entity.matches(".*seat 0 hits [1-9].*"));
        for (String entity : truth) {
            assertThat(shown.removeIf(copy -> isWithinQuantisation(copy, entity)))
                    .as("%s is among %s", entity, shown)
                    .isTrue();
        }
        assertThat(shown).isEmpty();
    }

    private static boolean isWithinQuantisation(String copy, String original) {
        String[] a = copy.split("\\|", -1), b = original.split("\\|", -1);
        return a[0].equals(b[0])
                && IntStream.range(1, a.length)
                        .allMatch(i -> Math.abs(Float.parseFloat(a[i]) - Float.parseFloat(b[i]))
                                <= (i <= 3 ? 0.5f / 1024 + 1e-5f : 1f / 4096));
    }
}
