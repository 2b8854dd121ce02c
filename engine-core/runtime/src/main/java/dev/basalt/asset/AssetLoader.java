package dev.basalt.asset;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Decodes one kind of file. Add one with {@link AssetManager#addLoader}, or list it in {@code
 * META-INF/services/dev.basalt.asset.AssetLoader}, which also brings it to {@code inspect} and to typed symbols. A
 * loader is called from several threads at once.
 *
 * @param <T> the type of the loaded data, which should be immutable
 */
public interface AssetLoader<T> {
    /** Returns the type of the loaded data. */
    Class<T> type();

    /** Returns the file name extensions of this kind, in lower case and with no dot. */
    Set<String> extensions();

    /**
     * Decodes a file. For a broken one, throw a {@link dev.basalt.app.BasaltException} that says what is wrong; the
     * manager puts the file's name in front.
     */
    T load(LoadContext context) throws IOException;

    /** Returns whether a file is of this kind, whatever its name. Content that is recognised wins over extensions. */
    default boolean recognizes(ByteBuffer content) {
        return false;
    }

    /**
     * Returns whether this loader reads through {@link LoadContext#opener} alone. A large file that it {@linkplain
     * #recognizes recognizes} by its first 4 KiB is then never held in memory.
     */
    default boolean streams() {
        return false;
    }

    /** Returns the size above which a file with one of the {@link #extensions} is refused without being read. */
    default long maxFileBytes() {
        return Long.MAX_VALUE;
    }

    /** Returns the short name of this kind of file, such as {@code png}. */
    default String kind() {
        return extensions().stream().sorted().findFirst().orElse("file");
    }

    /** Returns the memory that a loaded value takes, for the RAM budget, or -1 to count the size of its file. */
    default long byteSize(T value) {
        return -1;
    }

    /**
     * Returns the parts of a file that get typed symbols, by the name of their class: {@code Tags} makes {@code
     * Assets.Hero.Tags.RUN} of {@code hero.aseprite#tag/run}. A part is named for its label after the first slash.
     */
    default Map<String, List<Asset<?>>> symbols(T value) {
        return Map.of();
    }

    /** Returns lines of Java that declare further static members of a file's class, for symbols that are not assets. */
    default List<String> declarations(Asset<T> asset, T value) {
        return List.of();
    }

    /** Returns what {@code inspect} prints of an asset, which is loaded with all its parts. */
    default Map<String, Object> facts(Asset<T> asset, AssetManager assets) {
        return Map.of();
    }
}
