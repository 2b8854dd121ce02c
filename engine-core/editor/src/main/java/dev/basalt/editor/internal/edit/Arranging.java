package dev.basalt.editor.internal.edit;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.scene.InScene;
import dev.basalt.scene.Locked;
import dev.basalt.scene.SceneData;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.scene.internal.shared.PrefabPart;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4x3f;
import org.jspecify.annotations.Nullable;

/** The edits of the hierarchy. */
public final class Arranging {
    private Arranging() {}

    public static void delete(Editing editing, long[] tops) {
        for (long top : tops) {
            editing.requireOwn(top);
            for (long entity : editing.tree(top)) editing.requireUnlocked(entity);
        }
        for (long top : tops) editing.world.despawn(top);
    }

    public static void reparent(Editing editing, long parent, long[] tops) {
        World world = editing.world;
        if (parent != Entities.NONE) editing.requireOwn(parent);
        for (long child : tops) {
            editing.requireEditable(child);
            if (editing.parentOf(child) == parent) continue;
            Matrix4x3f place = Placing.matrixOf(editing, child);
            if (parent == Entities.NONE) {
                world.remove(child, Parent.class);
            } else {
                world.insert(child, new Parent(parent));
                moveToFile(editing, child, editing.documents.fileOf(parent));
            }
            Placing.put(editing, child, place);
        }
    }

    /** A scene file cannot name a parent outside itself, so a child goes to its parent's file. */
    private static void moveToFile(Editing editing, long top, Asset<SceneData> file) {
        Documents documents = editing.documents;
        long[] moving = Arrays.stream(editing.tree(top))
                .filter(entity -> !documents.isMadeInCode(entity) && editing.world.has(entity, InScene.class))
                .filter(entity -> !documents.fileOf(entity).equals(file))
                .toArray();
        List<@Nullable PrefabPart> parts = new ArrayList<>();
        for (long entity : moving) parts.add(documents.partOf(entity));
        LongSet moved = new LongOpenHashSet(moving);
        for (int i = 0; i < moving.length; i++) {
            PrefabPart part = parts.get(i);
            editing.world.insert(moving[i], InScene.of(file));
            if (part != null && moved.contains(part.root())) {
                editing.world.insert(moving[i], part);
            } else {
                editing.world.remove(moving[i], PrefabPart.class);
            }
        }
    }

    public static void rename(Editing editing, long entity, String name) {
        editing.requireEditable(entity);
        if (name.isEmpty()) {
            editing.world.remove(entity, Name.class);
        } else {
            editing.world.insert(entity, new Name(name));
        }
    }

    public static void hide(Editing editing, boolean hidden, long[] tops) {
        for (long entity : tops) {
            editing.requireOwn(entity);
            if (!hidden && editing.world.has(editing.parentOf(entity), Disabled.class)) {
                throw editing.refusal(entity, "is hidden with its parent");
            }
            // It is to stay hidden when its parent is shown.
            editing.inheritedHiding(entity).ifPresent(tag -> editing.world.remove(entity, tag));
            editing.world.setEnabled(entity, !hidden);
        }
    }

    public static void lock(Editing editing, boolean locked, long[] entities) {
        for (long entity : entities) {
            editing.requireOwn(entity);
            if (locked) {
                editing.world.insert(entity, new Locked());
            } else {
                editing.world.remove(entity, Locked.class);
            }
        }
    }
}
