package dev.basalt.editor.internal.edit;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.scene.Locked;
import dev.basalt.scene.internal.shared.Documents;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/** The world while one edit is made to it, and the checks that all edits share. */
public final class Editing {
    final App app;
    final World world;
    final AssetManager assets;
    final Hierarchy hierarchy;
    final Documents documents;
    final LongList created = new LongArrayList();
    /** Whether the edit is to be saved, rather than to last until the game is stopped. */
    final boolean lasting;

    Editing(App app, Documents documents, boolean lasting) {
        this.app = app;
        this.documents = documents;
        this.lasting = lasting;
        world = app.world();
        assets = world.resource(AssetManager.class);
        hierarchy = world.resource(Hierarchy.class);
    }

    /** Returns each of some entities once, but not those that lie below another of them. */
    public long[] tops(long[] entities) {
        if (entities.length == 0) throw new BasaltException("no entity is given");
        LongSet given = new LongLinkedOpenHashSet(entities);
        LongList tops = new LongArrayList();
        for (long entity : given.toLongArray()) {
            requireAlive(entity);
            long above = parentOf(entity);
            while (above != Entities.NONE && !given.contains(above)) above = parentOf(above);
            if (above == Entities.NONE) tops.add(entity);
        }
        return tops.toLongArray();
    }

    long parentOf(long entity) {
        return world.has(entity, Parent.class) ? world.get(entity, Parent.class).id() : Entities.NONE;
    }

    /** Returns an entity and all below it, parents first. */
    long[] tree(long top) {
        return LongStream.concat(LongStream.of(top), Arrays.stream(hierarchy.descendants(top)))
                .toArray();
    }

    /** Returns the tag that says that an entity is disabled only because an ancestor is, if it has that. */
    Optional<Class<?>> inheritedHiding(long entity) {
        return world.components(entity).stream()
                .filter(type -> Schema.of(type).name().equals("basalt.disabled-by-parent"))
                .findFirst();
    }

    void requireAlive(long entity) {
        if (!world.isAlive(entity)) throw refusal(entity, "does not exist");
        if (Entities.isLocal(entity)) throw refusal(entity, "is local, so it is not part of the scene");
    }

    /** Refuses an entity whose changes could not be saved. */
    void requireOwn(long entity) {
        requireAlive(entity);
        if (lasting && Documents.isMadeByModel(world, entity)) {
            throw refusal(entity, "comes from a model's file; change the entity that has the Model");
        }
        if (lasting && documents.isPartOfAddedMap(world, entity)) {
            throw refusal(entity, "comes from a tile map's file; change it there");
        }
    }

    void requireEditable(long entity) {
        requireOwn(entity);
        requireUnlocked(entity);
    }

    void requireUnlocked(long entity) {
        if (world.has(entity, Locked.class)) throw refusal(entity, "is locked");
    }

    BasaltException refusal(long entity, String problem) {
        return new BasaltException(describe(world, entity) + " " + problem);
    }

    /** Returns an entity's name, or with none its id. */
    public static String describe(World world, long entity) {
        String name =
                world.has(entity, Name.class) ? world.get(entity, Name.class).text() : "";
        return name.isEmpty() ? "entity " + Entities.describe(entity) : "\"" + name + "\"";
    }
}
