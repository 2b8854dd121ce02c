package dev.basalt.save;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.GameInfo;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Added;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.graphics.Mesh;
import dev.basalt.input.Button;
import dev.basalt.input.Input;
import dev.basalt.input.Key;
import dev.basalt.input.TickCommand;
import dev.basalt.math.Rng;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A small game with every kind of state that a save holds, all of which steers its later ticks. */
public final class Farm implements Game {
    public static final Button SOW = Button.of("sow", Key.SPACE);

    public enum Crop {
        WHEAT,
        BEANS
    }

    @Component("farm.plant")
    public record Plant(
            Crop crop,
            float height,
            double water,
            boolean ripe,
            char grade,
            @EntityRef long neighbour) {}

    public sealed interface Tool {
        record Hoe(int wear) implements Tool {}

        record Can(float litres, Vector3fc spout) implements Tool {}
    }

    @Component("farm.barn")
    public static final class Barn {
        public final List<Tool> tools = new ArrayList<>();
        public final SortedMap<String, Integer> sacks = new TreeMap<>(Comparator.reverseOrder());
        public Map<Crop, long[]> yields = new LinkedHashMap<>();
        public Set<String> visitors = new TreeSet<>();
        public @Nullable Asset<MeshData> roof;
    }

    @Resource("farm.ledger")
    public static final class Ledger {
        public long sown;
        public long reaped;
        public long seasons;
        public long gifts;
    }

    @Resource("farm.season")
    public enum Season {
        SPRING,
        AUTUMN
    }

    @Event("farm.reaped")
    public record Reaped(Crop crop, String by) {}

    @TickCommand
    @Event("farm.gift")
    public record Gift(int seat, int coins, String note) {}

    private final String version;

    public Farm() {
        this("1.0");
    }

    public Farm(String version) {
        this.version = version;
    }

    @Override
    public GameInfo info() {
        return new GameInfo("Basalt tests", "Farm", version);
    }

    /** It runs before its sender, and seldom, so events and additions are waiting whenever the game is saved. */
    static final class Accounts {
        @Each
        void store(Reaped reaped, Query<Barn> barns, Ledger ledger) {
            ledger.reaped = ledger.reaped * 31 + reaped.crop().ordinal() + 1;
            for (Barn barn : barns) {
                barn.sacks.merge(reaped.by(), 1, Integer::sum);
                barn.yields.put(reaped.crop(), new long[] {ledger.reaped});
            }
        }

        @Each
        @Added(Plant.class)
        void count(long entity, Ledger ledger) {
            ledger.sown = ledger.sown * 31 + entity;
        }
    }

    static final class Fields {
        @Each
        void grow(PlantMut plant, TransformMut at, Rng rng, Commands commands, Events<Reaped> reaped) {
            plant.height(plant.height() + rng.nextFloat());
            plant.water(plant.water() * 0.99);
            at.translate(0, 0.01f, 0);
            if (plant.height() < 10) return;
            reaped.emit(new Reaped(plant.crop(), "hand " + plant.entity() % 3));
            commands.despawn(plant.entity());
        }

        @Each
        void receive(Gift gift, Ledger ledger) {
            ledger.gifts = ledger.gifts * 31 + gift.coins() + 1000L * gift.seat();
        }

        @Run
        void sow(Query<PlantView> plants, Input input, Time time, Commands commands) {
            Crop crop = input.of(0).held(SOW) ? Crop.BEANS : Crop.WHEAT;
            commands.spawn(new Plant(crop, 0, 1, false, 'ä', plants.first()), Transform.at(time.tick(), 0, 0));
            if (time.tick() % 10 == 9) commands.setResource(Season.values()[(int) (time.tick() / 10 + 1) % 2]);
        }
    }

    @Override
    public void setup(App app) {
        World world = app.world();
        world.setResource(new Ledger());
        world.setResource(Season.SPRING);
        Barn barn = new Barn();
        barn.tools.addAll(List.of(new Tool.Hoe(3), new Tool.Can(1.5f, new Vector3f(1, 2, 3))));
        barn.visitors.addAll(List.of("İzmir", "勇者", "\ud83d"));
        barn.roof = Meshes.CONE;
        long owner = world.spawn(barn, new Name("barn"), Transform.at(1, 2, 3), Mesh.of(Meshes.CUBE));
        world.setEnabled(world.spawn(new Parent(owner), new Name("loft")), false);
        app.add(Stage.UPDATE, new Accounts()).every(7);
        app.add(Stage.UPDATE, new Fields());
        app.add(Stage.UPDATE, "harvest festival", w -> w.resource(Ledger.class).seasons++)
                .onEnter(Season.AUTUMN);
        app.autoplay((w, input) -> {
            input.of(0).hold(SOW, w.tick() % 5 < 2);
            if (w.tick() % 13 == 0) input.of(2).command(new Gift(0, (int) w.tick(), "für dich"));
        });
    }

    public static App start(Game game) {
        return App.start(
                game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1).autoplay(true));
    }

    /** Runs ticks, and returns the hash after them. */
    public static long run(App app, int ticks) {
        for (int i = 0; i < ticks; i++) app.tick();
        return app.world().hash();
    }

    public static Path fixture(String name, Path folder) throws IOException {
        try (InputStream in = Objects.requireNonNull(Farm.class.getResourceAsStream("/fixtures/" + name), name)) {
            return Files.write(folder.resolve(name), in.readAllBytes());
        }
    }
}
