package dev.basalt.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager.Progress;
import dev.basalt.asset.AssetManager.State;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class AssetManagerTest {
    @AutoClose
    final AssetManager assets = new AssetManager();

    private final Map<String, String> files = new ConcurrentHashMap<>();
    private final List<String> loaded = new CopyOnWriteArrayList<>();
    private final CountDownLatch gate = new CountDownLatch(1);

    /** A game's own format: words that stand for themselves, or that ask something of the context. */
    private final class NoteLoader implements AssetLoader<String> {
        @Override
        public Class<String> type() {
            return String.class;
        }

        @Override
        public Set<String> extensions() {
            return Set.of("note");
        }

        @Override
        public String load(LoadContext context) throws IOException {
            loaded.add(context.path());
            var words = new ArrayList<String>();
            for (String word : context.text().split(" ")) {
                String argument = word.substring(word.indexOf(':') + 1);
                switch (word.split(":")[0]) {
                    case "include" ->
                        words.add(context.open(context.resolve(argument)).text());
                    case "needs" -> context.dependency(String.class, context.resolve(argument));
                    case "part" -> context.part(String.class, "p", argument);
                    case "broken" -> throw new BasaltException("is broken");
                    case "bug" -> throw new IllegalStateException("oops");
                    case "wait" -> pass();
                    default -> words.add(word);
                }
            }
            return String.join(" ", words);
        }

        private void pass() throws IOException {
            try {
                gate.await();
            } catch (InterruptedException e) {
                throw new IOException(e);
            }
        }
    }

    @BeforeEach
    void mount() {
        assets.addLoader(new NoteLoader());
        assets.mount(path -> Optional.ofNullable(files.get(path))
                .map(text -> new AssetSource.File(
                        path,
                        text.length(),
                        text.hashCode(),
                        () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))));
    }

    private Asset<String> note(String name, String text) {
        files.put(name + ".note", text);
        return Asset.of(String.class, name + ".note");
    }

    @Test
    void aPathLoadsOnceHoweverItIsWrittenAndWhoeverAsks() {
        note("maps/café", "hello part:x");
        List<String> spellings = List.of("maps/café.note", "./maps\\cafe\u0301.note", "x/../maps//café.note");
        assertThat(IntStream.range(0, 60)
                        .parallel()
                        .mapToObj(i -> assets.load(Asset.of(String.class, spellings.get(i % 3)))))
                .containsOnly("hello");
        assertThat(assets.load(Asset.of(String.class, "maps/café.note#p"))).isEqualTo("x");
        assertThat(loaded).containsExactly("maps/café.note");
    }

    @Test
    void framesGoOnWhileAFileLoadsAndProgressCoversItsDependencies() {
        Asset<String> level = note("level", "wait needs:a.note needs:b.note done");
        Asset<String> a = note("a", "needs:level.note");
        Asset<String> b = note("b", "needs:a.note");
        assets.prefetch(level);
        assertThat(assets.get(level)).isNull();
        assertThat(assets.state(level)).isEqualTo(State.LOADING);
        assertThat(assets.progress()).isEqualTo(new Progress(0, 1));

        gate.countDown();
        assets.finishLoading();
        assertThat(assets.progress()).isEqualTo(new Progress(3, 3));
        assertThat(assets.get(level)).isEqualTo("done");
        assertThat(assets.dependencies(level)).containsExactly(a, b);
        assertThat(assets.dependents(a)).containsExactly(b, level);
    }

    @Test
    void aBlockingLoadDoesNotQueueBehindPrefetches() {
        for (int i = 0; i < 20; i++) assets.prefetch(note("slow" + i, "wait"));
        Asset<String> urgent = note("urgent", "now");
        assets.prefetch(urgent);
        assertThat(assets.require(urgent)).isEqualTo("now");
        gate.countDown();
    }

    @Test
    void theLeastRecentlyUsedIsEvictedAndComesBackUnchanged() {
        assets.ramBudget(25);
        Asset<String> a = note("a", "aaaaaaaaaa");
        Asset<String> b = note("b", "bbbbbbbbbb");
        Asset<String> c = note("c", "cccccccccc");
        assets.load(a);
        assets.load(b);
        assets.get(a);
        assets.load(c);
        assertThat(List.of(assets.state(a), assets.state(b), assets.state(c)))
                .containsExactly(State.READY, State.UNLOADED, State.READY);
        assertThat(assets.ramUsed()).isEqualTo(20);
        assertThat(assets.load(b)).isEqualTo("bbbbbbbbbb");
        assertThat(assets.version(b)).isZero();
    }

    @Test
    void evictionAgreesWithANaiveModel() {
        var random = new Random(5);
        var resident = new ArrayList<Integer>();
        assets.ramBudget(40);
        for (int step = 0; step < 2000; step++) {
            int size = 1 + random.nextInt(15);
            int before = loaded.size();
            assets.load(note("n" + size, "x".repeat(size)));
            assertThat(loaded.size() == before).isEqualTo(resident.remove((Integer) size));
            resident.add(size);
            while (resident.stream().mapToInt(i -> i).sum() > 40) resident.remove(0);
            assertThat(assets.ramUsed())
                    .isEqualTo(resident.stream().mapToInt(i -> i).sum());
        }
    }

    @Test
    void requiredAndCodeMadeAssetsAreNeverEvicted() {
        Asset<String> needed = note("needed", "text");
        assets.require(needed);
        Asset<Material> made = assets.add("red", Material.of(Color.RED));
        assets.ramBudget(0);
        assertThat(List.of(assets.state(needed), assets.state(made))).containsOnly(State.READY);
        assets.release(needed);
        assertThat(assets.state(needed)).isEqualTo(State.UNLOADED);
    }

    @Test
    void anAssetLargerThanTheBudgetStillReachesWhoeverAskedForIt() {
        assets.ramBudget(1);
        Asset<String> big = note("big", "enormous");
        assertThat(assets.get(big)).isNull();
        assets.finishLoading();
        assertThat(assets.get(big)).isEqualTo("enormous");
        assertThat(assets.ramUsed()).isZero();
    }

    @Test
    void aChangeToAFileOrToOneThatItIncludesReloadsItAndItsParts() {
        Asset<String> page = note("page", "include:footer.note part:1");
        Asset<String> other = note("other", "same");
        note("footer", "old");
        assets.load(page);
        assets.load(other);
        note("footer", "new");
        assets.reloadChanged();
        assertThat(assets.get(page)).isEqualTo("new");

        note("page", "part:2");
        assets.reloadChanged();
        assertThat(assets.get(page.part(String.class, "p"))).isEqualTo("2");
        assertThat(List.of(assets.version(page), assets.version(other))).containsExactly(2, 0);
    }

    @Test
    void aFailedReloadKeepsTheOldAssetEvenUnderPressure() {
        Asset<String> page = note("page", "old");
        assets.load(page);
        note("page", "broken");
        assets.reloadChanged();
        assets.ramBudget(0);
        assertThat(assets.load(page)).isEqualTo("old");
        assertThat(assets.version(page)).isZero();
        assertThat(assets.error(page)).contains("page.note: is broken");

        note("page", "mended");
        assets.reloadChanged();
        assertThat(assets.load(page)).isEqualTo("mended");
        assertThat(assets.error(page)).isEmpty();
    }

    @Test
    void watchingReloadsWithNoOneAsking() throws InterruptedException {
        Asset<String> page = note("page", "old");
        assets.load(page);
        assets.watching(true);
        note("page", "new");
        while (assets.version(page) == 0) Thread.sleep(10);
        assertThat(assets.get(page)).isEqualTo("new");
    }

    @Test
    void aMissingMeshOrTextureShowsMagentaButNeverReachesTheSimulation() {
        assets.blocking(true);
        assertThat(assets.get(Asset.texture("lost.png")).level(0).getInt()).isEqualTo(0xffff00ff);
        assertThat(assets.get(Asset.of(MeshData.class, "lost.glb#mesh/0/0")).triangleCount())
                .isEqualTo(12);
        assertThat(assets.state(Asset.texture("lost.png"))).isEqualTo(State.FAILED);
        assertThatThrownBy(() -> assets.require(Asset.texture("lost.png"))).hasMessage("lost.png: no such file");
    }

    @Test
    void aMissingFileIsRetriedWhenItAppearsEvenWithoutWatching() throws InterruptedException {
        assets.blocking(true);
        assets.fallback(String.class, "?");
        Asset<String> late = Asset.of(String.class, "late.note");
        assertThat(assets.get(late)).isEqualTo("?");
        note("late", "here");
        while (assets.version(late) == 0) Thread.sleep(10);
        assertThat(assets.get(late)).isEqualTo("here");
    }

    @Test
    void aFileThatWasLockedIsRetriedThoughItHasNotChanged() {
        var locked = new AtomicBoolean(true);
        assets.mount(path -> Optional.of(new AssetSource.File(path, 1, 0, () -> {
            if (locked.get()) throw new IOException("in use");
            return new ByteArrayInputStream(new byte[] {'x'});
        })));
        Asset<String> page = Asset.of(String.class, "page.note");
        assertThatThrownBy(() -> assets.load(page)).hasMessage("page.note: cannot be read: in use");
        locked.set(false);
        // The first call may only join a background retry that had already failed.
        assets.reloadChanged();
        assets.reloadChanged();
        assertThat(assets.load(page)).isEqualTo("x");
    }

    @Test
    void errorsNameTheFileAndTheCause() {
        assertThatThrownBy(() -> assets.load(note("a", "bug")))
                .hasMessageContainingAll("a.note: its loader failed", "oops");
        assertThatThrownBy(() -> assets.load(note("b", "include:x.note")))
                .hasMessage("b.note: needs x.note, and there is no such file");
        assertThatThrownBy(() -> assets.load(Asset.of(String.class, "assets/b.note")))
                .hasMessageEndingWith("so write b.note");
        assertThatThrownBy(() -> assets.load(note("c", "x").part(String.class, "q")))
                .hasMessage("c.note#q: the file has no such part");
        assertThatThrownBy(() -> assets.load(Asset.model("c.note"))).hasMessage("c.note: holds String, not ModelData");
        assets.limits(new AssetLimits(3, 3, 3, 3, 3));
        assertThatThrownBy(() -> assets.load(note("d", "four"))).hasMessage("d.note: has 4 bytes, and the limit is 3");
    }

    @Test
    void addingAgainReplacesAndAFileNeverOverwritesIt() {
        Asset<String> page = note("page", "file");
        assets.load(page);
        assets.add("page.note", "code");
        note("page", "changed");
        assets.reloadChanged();
        assertThat(assets.load(page)).isEqualTo("code");
        assertThat(assets.version(page)).isEqualTo(1);
    }

    @Test
    void threadsThatLoadEvictAndReloadAtOnceAlwaysGetTheirOwnData() {
        for (int i = 0; i < 8; i++) note("n" + i, i + "-0 part:" + i);
        assets.ramBudget(600);
        IntStream.range(0, 4000).parallel().forEach(step -> {
            int i = step * 7 % 8;
            Asset<String> asset = Asset.of(String.class, "n" + i + ".note");
            if (step % 50 == 0) {
                note("n" + i, i + "-" + step + " part:" + i);
                assets.reloadChanged();
            }
            assets.prefetch(asset);
            assertThat(assets.load(asset)).startsWith(i + "-");
            assertThat(assets.load(asset.part(String.class, "p"))).isEqualTo("" + i);
        });
    }
}
