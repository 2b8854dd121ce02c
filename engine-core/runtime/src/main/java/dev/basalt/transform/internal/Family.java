package dev.basalt.transform.internal;

import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.ParentView;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import it.unimi.dsi.fastutil.longs.LongArrayList;

/** Keeps child lists in step with {@link Parent} components, and carries despawning and disabling down to children. */
final class Family implements Hierarchy {
    private static final Object[] INHERITED_DISABLING = {new Disabled(), new DisabledByParent()};

    private final World world;
    private final Query<ParentView> parents;

    private final ChildLinks simulated = new ChildLinks();
    private final ChildLinks local = new ChildLinks();
    private final Query<TransformMut> transforms;
    private final TreeWalker walker;
    /** A stack of work lists, since despawning runs hooks that may despawn. */
    private final LongArrayList work = new LongArrayList();

    private long epoch;
    private boolean carryingDown;
    /** The entity whose remove hooks are running because it is despawned, which need not be placed or enabled. */
    private long despawning;

    Family(World world) {
        this.world = world;
        parents = world.query(ParentView.class).includeDisabled();

        transforms = world.query(TransformMut.class).includeDisabled();
        walker = new TreeWalker(world);
        epoch = world.epoch();
        world.beforeInsert(Parent.class, this::check);
        world.onAdd(Parent.class, this::attach);
        world.onRemove(Parent.class, this::detach);
        world.onAdd(Transform.class, entity -> walker.jump(entity, parentOf(entity), links(entity), 1));
        world.onRemove(Transform.class, this::unplace);
        world.onDespawn(this::despawnDescendants);
        world.onAdd(Disabled.class, entity -> carryDown(entity, false));
        world.onRemove(Disabled.class, entity -> carryDown(entity, true));
    }

    @Override
    public long[] children(long entity) {
        LongArrayList children = new LongArrayList();
        if (ownsChildren(entity)) links(entity).appendChildren(entity, children);
        return children.toLongArray();
    }

    @Override
    public long[] descendants(long entity) {
        LongArrayList descendants = new LongArrayList();
        if (ownsChildren(entity)) links(entity).appendDescendants(entity, descendants);
        return descendants.toLongArray();
    }

    long parentOf(long entity) {
        return parents.contains(entity) ? parents.get(entity).id() : Entities.NONE;
    }

    /** Returns the links of an entity's kind, rebuilt if the world was restored. */
    ChildLinks links(long entity) {
        if (epoch != world.epoch()) rebuild();
        return Entities.isLocal(entity) ? local : simulated;
    }

    /** Links go by index, so this tells an entity from an earlier owner of its index. */
    private boolean ownsChildren(long entity) {
        long first = links(entity).firstChild(entity);
        return first != Entities.NONE && links(entity).parent(first) == entity;
    }

    private void rebuild() {
        epoch = world.epoch();
        despawning = Entities.NONE;
        simulated.clear();
        for (ParentView parent : parents) {
            if (!Entities.isLocal(parent.entity())) simulated.link(parent.entity(), parent.id());
        }
    }

    private void check(long child, Parent parent) {
        if (parent.id() == Entities.NONE) {
            throw new IllegalArgumentException("A Parent needs an entity. To have none, remove the component.");
        }
        if (Entities.isLocal(parent.id()) && !Entities.isLocal(child)) {
            throw new IllegalArgumentException(
                    "The simulated entity " + Entities.describe(child) + " cannot be the child of a local one");
        }
        if (child != parent.id() && !ownsChildren(child)) return;
        for (long above = parent.id(); above != Entities.NONE; above = parentOf(above)) {
            if (above == child) {
                throw new IllegalArgumentException("Entity " + Entities.describe(child) + " cannot be the child of "
                        + Entities.describe(parent.id()) + ", since it would be its own ancestor");
            }
        }
    }

    private void attach(long child) {
        long parent = parentOf(child);
        if (!world.isAlive(parent)) {
            world.despawn(child);
            return;
        }
        ChildLinks links = links(child);
        if (Entities.isLocal(child) == Entities.isLocal(parent)) {
            // A rebuild that this very call caused has linked it already.
            links.unlink(child);
            links.link(child, parent);
            if (world.has(parent, Disabled.class) && !world.has(child, Disabled.class)) {
                world.insert(child, INHERITED_DISABLING);
            }
        }
        walker.jump(child, parent, links, 1);
    }

    private void detach(long child) {
        links(child).unlink(child);
        if (child == despawning) return;
        if (world.has(child, DisabledByParent.class)) world.setEnabled(child, true);
        walker.jump(child, Entities.NONE, links(child), 1);
    }

    /** An entity without a transform counts as the origin, to which its children jump when they are next placed. */
    private void unplace(long entity) {
        ChildLinks links = links(entity);
        for (long child = links.firstChild(entity); child != Entities.NONE; child = links.nextSibling(child)) {
            transforms.get(child).snap();
        }
    }

    private void despawnDescendants(long entity) {
        if (ownsChildren(entity)) {
            int from = work.size();
            try {
                links(entity).appendDescendants(entity, work);
                // Deepest first, so that each has no children left and a long chain needs no recursion.
                for (int i = work.size() - 1; i >= from; i--) world.despawn(work.getLong(i));
            } finally {
                work.size(from);
            }
        }
        despawning = entity;
    }

    private void carryDown(long entity, boolean enabled) {
        ChildLinks links = links(entity);
        if (carryingDown || entity == despawning) return;
        int from = work.size();
        carryingDown = true;
        try {
            if (enabled) world.remove(entity, DisabledByParent.class);
            links.appendChildren(entity, work);
            for (int i = from; i < work.size(); i++) {
                long child = work.getLong(i);
                if (enabled
                        ? !world.remove(child, DisabledByParent.class)
                        : !world.isAlive(child) || world.has(child, Disabled.class)) {
                    continue;
                }
                if (enabled) {
                    world.remove(child, Disabled.class);
                } else {
                    world.insert(child, INHERITED_DISABLING);
                }
                links.appendChildren(child, work);
            }
        } finally {
            carryingDown = false;
            work.size(from);
        }
    }
}
