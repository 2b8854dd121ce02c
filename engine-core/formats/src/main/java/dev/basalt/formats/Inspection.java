package dev.basalt.formats;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What a file turned out to be when it was decoded in full by the loaders that games use.
 *
 * @param asset the file as an asset, of its loader's type
 * @param facts see {@link AssetLoader#facts}
 */
public record Inspection(Asset<?> asset, String kind, Map<String, Object> facts) {
    private static final MathContext SIX_DIGITS = new MathContext(6);

    /**
     * Loads a file and everything that it depends on.
     *
     * @throws BasaltException if any of that fails
     */
    public static Inspection of(AssetManager assets, String path) {
        return inspect(assets, assets.loaderFor(path), path);
    }

    private static <T> Inspection inspect(AssetManager assets, AssetLoader<T> loader, String path) {
        Asset<T> asset = Asset.of(loader.type(), path);
        assets.load(asset);
        var seen = new HashSet<Asset<?>>(List.of(asset));
        var pending = new ArrayDeque<>(assets.dependencies(asset));
        while (!pending.isEmpty()) {
            Asset<?> needed = pending.remove();
            if (!seen.add(needed)) continue;
            try {
                assets.load(needed);
            } catch (BasaltException e) {
                if (needed.file().equals(asset.file())) throw e;
                throw new BasaltException(assets.location(asset) + ": needs " + e.getMessage(), e);
            }
            // A file lists all that it cannot do without; its parts may also name what it has only warned of.
            if (!needed.file().equals(asset.file())) pending.addAll(assets.dependencies(needed));
        }
        return new Inspection(asset, loader.kind(), loader.facts(asset, assets));
    }

    /** Returns the facts as {@code key=value} with spaces between, the same in every locale. */
    public String factsText() {
        return facts.entrySet().stream()
                .map(fact -> fact.getKey() + '=' + text(fact.getValue()))
                .collect(Collectors.joining(" "));
    }

    private static String text(Object value) {
        boolean fraction = value instanceof Double || value instanceof Float;
        if (!fraction || !Double.isFinite(((Number) value).doubleValue())) return value.toString();
        return new BigDecimal(((Number) value).doubleValue(), SIX_DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }
}
