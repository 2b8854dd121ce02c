package dev.basalt.save.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.Game;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Added;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.EntityRef;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Interpolated;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import dev.basalt.save.Alias;
import dev.basalt.save.Farm;
import dev.basalt.save.Fields;
import dev.basalt.save.Migration;
import dev.basalt.save.SaveInfo;
import dev.basalt.save.Saves;
import dev.basalt.save.internal.tree.SchemaCatalog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves from one version of a game's classes, and loads into the next, which knows nothing of the first. */
class OlderSaveTest {
    enum OldClan {
        OAK,
        ASH,
        ELM
    }

    @Component("old.hero")
    record OldHero(
            int points,
            float speed,
            OldClan clan,
            @EntityRef long friend,
            int unused,
            Vector3fc home,
            Asset<MeshData> hat) {}

    enum Clan {
        BIRCH,
        @Alias("ASH")
        ROWAN,
        OAK
    }

    @Component("new.shield")
    record Shield(int rating) {
        Shield() {
            this(7);
        }
    }

    @Alias("old.hero")
    @Component(value = "new.hero", version = 3, requires = Shield.class)
    record Hero(
            Asset<MeshData> hat,
            @EntityRef long friend,
            Clan clan,
            @Alias("speed") double pace,
            float share,
            @Interpolated float height,
            int luck) {
        Hero() {
            this(Meshes.CUBE, Entities.NONE, Clan.BIRCH, 0, 1, 0, 13);
        }

        @Migration(from = 2)
        static void clampShare(Fields old) {
            old.set("share", Math.min(1, old.number("share", 1)));
        }

        @Migration(from = 1)
        static void fromPoints(Fields old) {
            old.set("share", old.number("points", 100) / 100)
                    .remove("points")
                    .move("home.y", "height")
                    .remove("home");
        }
    }

    @Component("old.curse")
    record Curse(int strength) {}

    record OldItem(String name, int count) {}

    @Component("old.bag")
    static final class OldBag {
        List<OldItem> items = new ArrayList<>();
        String weight = "heavy";
    }

    record Item(int count, @Alias("name") String kind, boolean stolen) {}

    @Alias("old.bag")
    @Component(value = "new.bag", version = 2)
    static final class Bag {
        int weight = 5;

        @Alias("items")
        final Deque<Item> things = new ArrayDeque<>();

        @Migration(from = 1)
        static void inDozens(Fields old) {
            for (int i = 0; i < old.size("items"); i++) {
                old.set("items." + i + ".count", 12 * old.integer("items." + i + ".count", 0));
            }
        }
    }

    @Resource("old.purse")
    static final class OldPurse {
        int coins;
    }

    @Alias("old.purse")
    @Resource("new.purse")
    static final class Purse {
        long coins;
        int limit;
    }

    @Resource("new.weather")
    record Weather(int wind) {}

    @Resource("old.cache")
    static final class OldCache implements Snapshotted {
        @Override
        public void save(StateBuffer out) {
            out.putLong(-1);
            out.putReference(Meshes.CONE);
        }

        @Override
        public void load(StateBuffer in) {
            in.getLong();
            in.getReference();
        }
    }

    @Alias("old.cache")
    @Resource(value = "new.cache", version = 2)
    static final class Cache implements Snapshotted {
        int entries;

        @Override
        public void save(StateBuffer out) {
            out.putInt(entries);
        }

        @Override
        public void load(StateBuffer in) {
            entries = in.getInt();
        }

        @Override
        public boolean loadOtherVersion(int version, StateBuffer in) {
            return true;
        }
    }

    @Event("old.tax")
    record OldTax(int due) {}

    @Alias("old.tax")
    @Event("new.tax")
    record Tax(@Alias("due") long coins) {}

    static final class OldSystems {
        @Each
        void pay(OldTax tax) {}

        @Each
        @Added(OldHero.class)
        void greet(long hero) {}
    }

    static final class RenamedSystems {
        @Each
        void collect(Tax tax, Purse purse) {
            purse.coins -= tax.coins();
        }

        @Each
        @Added(Hero.class)
        void welcome(long hero, Purse purse) {
            purse.coins += 1000;
        }
    }

    @Alias("new.hero")
    @Component("older.hero")
    record OlderHero(int luck) {}

    @TempDir
    Path folder;

    private long ash;
    private long elm;

    /** Returns saves for a game whose class path lacks the schemas that have a prefix. */
    private static Saves savesWithout(String prefix, App app) {
        List<Schema<?>> kept = new SchemaCatalog()
                .all().stream()
                        .filter(schema -> !schema.name().startsWith(prefix))
                        .toList();
        Archive archive = new Archive(app, new SchemaCatalog(kept), SafeFile.Disk.REAL);
        archive.firstResources.capture(app.world());
        return new SaveService(archive, side -> Optional.empty());
    }

    private static App start(Game game) {
        return App.start(game, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    }

    private Path saveOldGame() {
        try (App app = start(old -> old.add(Stage.UPDATE, new OldSystems()))) {
            World world = app.world();
            OldBag bag = new OldBag();
            bag.items.addAll(List.of(new OldItem("egg", 2), new OldItem("nail", 5)));
            ash = world.spawn(
                    new OldHero(50, 2.5f, OldClan.ASH, Entities.NONE, 9, new Vector3f(1, 2, 3), Meshes.CONE), bag);
            app.tick();
            elm = world.spawn(
                    new OldHero(300, 1, OldClan.ELM, ash, 9, new Vector3f(), Meshes.SPHERE),
                    new OldBag(),
                    new Curse(1));
            OldPurse purse = new OldPurse();
            purse.coins = 40;
            world.setResource(purse);
            world.setResource(new OldCache());
            world.emit(new OldTax(3));
            return savesWithout("new.", app).write(folder.resolve("old.save")).file();
        }
    }

    private static App startNewGame() {
        return start(app -> {
            Purse purse = new Purse();
            purse.limit = 99;
            Cache cache = new Cache();
            cache.entries = 4;
            List.of(purse, cache, new Weather(8)).forEach(app.world()::setResource);
            app.add(Stage.UPDATE, new RenamedSystems());
        });
    }

    @Test
    void addedRemovedReorderedAndRenamedFieldsAndComponentsLoad() {
        Path file = saveOldGame();
        try (App app = startNewGame()) {
            World world = app.world();
            SaveInfo info = savesWithout("old.", app).read(file);
            assertThat(world.get(ash, Hero.class))
                    .isEqualTo(new Hero(Meshes.CONE, Entities.NONE, Clan.ROWAN, 2.5, 0.5f, 2, 13));
            assertThat(world.get(elm, Hero.class)).isEqualTo(new Hero(Meshes.SPHERE, ash, Clan.BIRCH, 1, 1, 0, 13));
            assertThat(world.get(ash, Hero.class).hat().type()).isEqualTo(MeshData.class);
            assertThat(world.components(elm)).containsExactly(Bag.class, Hero.class, Shield.class);
            assertThat(world.get(elm, Shield.class)).isEqualTo(new Shield(7));
            assertThat(world.get(ash, Bag.class).things)
                    .containsExactly(new Item(24, "egg", false), new Item(60, "nail", false));
            assertThat(world.get(ash, Bag.class).weight).isEqualTo(5);
            assertThat(info.warnings()).hasSize(4);
            assertThat(String.join("\n", info.warnings()))
                    .contains(
                            "no component old.curse",
                            "no field \"unused\"",
                            "no Clan called \"ELM\"",
                            "new.bag.weight: expected a number");
        }
    }

    @Test
    void whatASaveLacksComesFromSetUpAndACacheOfAnotherVersionStartsEmpty() {
        Path file = saveOldGame();
        try (App app = startNewGame()) {
            World world = app.world();
            Saves saves = savesWithout("old.", app);
            Purse purse = world.resource(Purse.class);
            purse.limit = 0;
            world.setResource(new Weather(1));
            saves.read(file);
            assertThat(List.of(purse.coins, (long) purse.limit)).containsExactly(40L, 99L);
            assertThat(world.resource(Weather.class)).isEqualTo(new Weather(8));
            assertThat(world.resource(Cache.class).entries).isZero();
        }
    }

    @Test
    void aRenamedSystemSeesJustWhatTheOldOneHadYetToSee() {
        Path file = saveOldGame();
        try (App app = startNewGame()) {
            savesWithout("old.", app).read(file);
            app.tick();
            assertThat(app.world().resource(Purse.class).coins).isEqualTo(40 - 3 + 1000);
        }
    }

    @Test
    void aNewerComponentIsRefusedByName() {
        try (App app = startNewGame()) {
            app.world().spawn(new Hero());
            Path file =
                    savesWithout("old.", app).write(folder.resolve("new.save")).file();
            long before = app.world().hash();
            assertThatThrownBy(() -> savesWithout("new.", app).read(file))
                    .hasMessageContainingAll(
                            "new.save", "version 3 of the component new.hero", "reads up to version 1");
            assertThat(app.world().hash()).isEqualTo(before);
        }
    }

    /** The fixture was written when this class had another name, in another place. */
    @Component("farm.scarecrow")
    record Effigy(int straw) {}

    @Test
    void aComponentWhoseClassWasRenamedLoads() throws IOException {
        try (App app = Farm.start(new Farm())) {
            app.world().resource(Saves.class).read(Farm.fixture("farm-1.save", folder));
            assertThat(app.world()
                            .get(app.world().named("scarecrow"), Effigy.class)
                            .straw())
                    .isEqualTo(12);
        }
    }
}
