package dev.basalt.scene.internal;

import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.Spelling;
import dev.basalt.save.internal.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One use of a file in a scene: the entities that its labels stand for. Each instance of a prefab has its own. */
final class Scope {
    /** Begins a reference from an edits file to an entity that set-up made. */
    static final String OUTSIDE = "@";

    final SceneFile file;
    /** By entry. */
    final List<Plan> plans = new ArrayList<>();
    /** The scope of each entry that is an instance of a prefab. */
    final Map<Integer, Scope> instances = new HashMap<>();

    private final boolean prefab;
    private final Map<String, Plan> outside = new HashMap<>();

    Scope(SceneFile file, boolean prefab) {
        this.file = file;
        this.prefab = prefab;
    }

    /** Follows a reference such as {@code door/handle}. */
    Plan resolve(String path, Tree at) {
        if (file.edits && path.startsWith(OUTSIDE)) {
            return outside.computeIfAbsent(
                    path.substring(OUTSIDE.length()),
                    key -> new Plan(-1 - outside.size(), key, null, null, new SceneFile.Entry(at, -1)));
        }
        Plan found = find(path, at);
        if (found != null) return found;
        throw new BadValue(at, "no entity has the id or name \"" + path + "\"" + Spelling.suggest(path, paths(path)));
    }

    @Nullable
    Plan find(String path, Tree at) {
        int whole = file.find(path, at);
        if (whole >= 0) return plans.get(whole);
        int slash = path.indexOf('/');
        Scope inner = slash < 0 ? null : instances.get(file.find(path.substring(0, slash), at));
        if (inner != null) return inner.find(path.substring(slash + 1), at);
        // A prefab whose top entity is itself an instance has that one's labels too.
        Scope base = prefab ? instances.get(0) : null;
        return base == null ? null : base.find(path, at);
    }

    /** Returns the valid paths that begin as a mistyped one does. */
    private List<String> paths(String typed) {
        int slash = typed.indexOf('/');
        Scope inner = slash < 0 ? null : instances.get(file.find(typed.substring(0, slash), Tree.NULL));
        if (inner != null) {
            return inner.paths(typed.substring(slash + 1)).stream()
                    .map(rest -> typed.substring(0, slash + 1) + rest)
                    .toList();
        }
        Scope base = prefab ? instances.get(0) : null;
        return Stream.concat(file.labels().stream(), base == null ? Stream.empty() : base.paths(typed).stream())
                .toList();
    }
}
