package dev.basalt.editor.internal.panels;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.audio.SoundData;
import dev.basalt.scene.SceneData;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** The game's assets, listed again now and then while something asks, since listing reads folders. */
final class Catalogue {
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(3);

    private final AssetManager assets;
    private List<Asset<?>> all = List.of();
    private long staleAt = System.nanoTime();

    Catalogue(AssetManager assets) {
        this.assets = assets;
    }

    /** Returns the same list until its content changes. */
    List<Asset<?>> all() {
        if (System.nanoTime() - staleAt < 0) return all;
        staleAt = System.nanoTime() + FRESH_NANOS;
        try {
            // The engine's working copies, such as atlases of glyphs, come and go, and no scene may refer to one.
            List<Asset<?>> now = assets.list().stream()
                    .filter(asset -> !asset.path().startsWith("basalt/") && !isFact(asset))
                    .toList();
            if (!now.equals(all)) all = now;
        } catch (BasaltException e) {
            // A file went away while its folder was read.
            LoggerFactory.getLogger(Catalogue.class).debug("The assets are not listed", e);
        }
        return all;
    }

    boolean isCurrent(Object list) {
        return all.equals(list);
    }

    void refresh() {
        all = List.of();
        staleAt = System.nanoTime();
    }

    /** A loader may note a plain number as a part of its file. */
    static boolean isFact(Asset<?> asset) {
        return Number.class.isAssignableFrom(asset.type());
    }

    static String nameOf(Asset<?> asset) {
        return asset.path().substring(asset.file().lastIndexOf('/') + 1);
    }

    static String folderOf(Asset<?> asset) {
        return asset.file().substring(0, Math.max(0, asset.file().lastIndexOf('/')));
    }

    static String kindOf(Asset<?> asset) {
        if (SceneData.class.isAssignableFrom(asset.type())) return "Scene";
        if (SoundData.class.isAssignableFrom(asset.type())) return "Sound";
        return Widgets.words(asset.type().getSimpleName().replaceFirst("(?<=.)(Data|Source)$", ""));
    }
}
