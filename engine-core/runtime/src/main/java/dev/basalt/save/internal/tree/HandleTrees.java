package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.save.internal.shared.HandleFormat;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Handles as trees: an asset is its path, and any other is what its {@link HandleFormat} describes. */
final class HandleTrees {
    private static final String ASSET = "asset";

    private final List<HandleFormat<?, ?>> formats = new ArrayList<>();
    private final Map<Handle, Tree> written = new HashMap<>();
    private final IdentityHashMap<Tree, Handle> read = new IdentityHashMap<>();

    Tree write(Handle handle, TreeWriter writer) {
        if (handle instanceof Asset<?> asset) return Tree.of(asset.path());
        Tree known = written.get(handle);
        if (known == null) {
            known = describe(formatOf(handle.getClass()), handle, writer).hinted(Tree.Hint.SHARED);
            written.put(handle, known);
        }
        return known;
    }

    Handle read(Tree tree, Type type, TreeReader reader) {
        try {
            if (JavaTypes.raw(type) == Asset.class) {
                return Asset.of(JavaTypes.raw(JavaTypes.argument(type, 0)), tree.text());
            }
            Handle known = read.get(tree);
            if (known == null) {
                known = create(formatOf(JavaTypes.raw(type)), tree, reader);
                read.put(tree, known);
            }
            return known;
        } catch (BadValue e) {
            throw e;
        } catch (BasaltException | IllegalArgumentException e) {
            throw new BadValue(tree, String.valueOf(e.getMessage()));
        }
    }

    /** Returns the durable name of a handle's kind, for where no field's type tells it. */
    String kindOf(Handle handle) {
        return handle instanceof Asset<?> ? ASSET : formatOf(handle.getClass()).name();
    }

    Class<?> typeOf(Tree kind) {
        if (kind.text().equals(ASSET)) return Asset.class;
        for (HandleFormat<?, ?> format : formats()) {
            if (format.name().equals(kind.text())) return format.handleType();
        }
        throw new BadValue(kind, "no module of this game has handles of the kind " + kind.brief());
    }

    private static <H extends Handle, D> Tree describe(HandleFormat<H, D> format, Handle handle, TreeWriter writer) {
        return writer.write(format.describe(format.handleType().cast(handle)), format.descriptionType());
    }

    private static <H extends Handle, D> H create(HandleFormat<H, D> format, Tree tree, TreeReader reader) {
        return format.create(reader.read(tree, format.descriptionType()));
    }

    private HandleFormat<?, ?> formatOf(Class<?> type) {
        for (HandleFormat<?, ?> format : formats()) {
            if (format.handleType().isAssignableFrom(type)) return format;
        }
        // The class of an add-on or of reloaded code is beyond the context loader of the thread that saves.
        for (HandleFormat<?, ?> format : ServiceLoader.load(HandleFormat.class, type.getClassLoader())) {
            if (!format.handleType().isAssignableFrom(type)) continue;
            formats.add(0, format);
            return format;
        }
        throw new IllegalArgumentException("A " + type.getName() + " cannot be stored, since no HandleFormat knows it");
    }

    private List<HandleFormat<?, ?>> formats() {
        if (formats.isEmpty()) {
            for (HandleFormat<?, ?> format : ServiceLoader.load(HandleFormat.class)) formats.add(format);
        }
        return formats;
    }
}
