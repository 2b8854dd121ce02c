package dev.basalt.save.internal.tree;

import dev.basalt.asset.Color;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.StateBuffer;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns values into trees, by the names of their fields. {@link TreeReader} turns them back. */
public final class TreeWriter {
    private final HandleTrees handles = new HandleTrees();
    private final LongFunction<Tree> entities;
    private final boolean forPeople;

    private TreeWriter(LongFunction<Tree> entities, boolean forPeople) {
        this.entities = entities;
        this.forPeople = forPeople;
    }

    /** Returns a writer for binary files, in which an entity is its id. */
    public static TreeWriter exact() {
        return new TreeWriter(Tree::of, false);
    }

    /** Returns a writer for another world, which knows entities by other ids. */
    public static TreeWriter exact(LongUnaryOperator entities) {
        return new TreeWriter(entity -> Tree.of(entities.applyAsLong(entity)), false);
    }

    /** Returns a writer for text files, which spells colours as people do, and entities as it is told. */
    public static TreeWriter forPeople(LongFunction<Tree> entities) {
        return new TreeWriter(entities, true);
    }

    public Tree write(@Nullable Object value, Type type) {
        return write(value, type, false);
    }

    /** Writes only the fields that differ from those of a template, or with none from their defaults. */
    public Tree changes(Object value, Class<?> type, @Nullable Object template) {
        if (!JavaTypes.hasFields(type)) return write(value, type);
        Members members = Members.of(type);
        Object base = template != null
                ? template
                : members.defaults(() -> members.all().get(0).get(value));
        TreeWriter plain = exact();
        Tree changes = Tree.object().hinted(Tree.Hint.PARTIAL);
        for (Members.Member member : members.all()) {
            Class<?> fieldType = member.field().getType();
            Object now = member.get(value);
            Object before = base != null ? member.get(base) : JavaTypes.zero(fieldType);
            boolean givesDefaults = template == null
                    && members.takesDefaultsFromFirst()
                    && member == members.all().get(0);
            // Entities are compared by id, which also spares those that are not written from being given a name.
            if (!givesDefaults && plain.write(now, member.type()).same(plain.write(before, member.type()))) continue;
            boolean hex = now instanceof Color color && Scalars.hex(color) != null;
            changes.put(
                    member.name(),
                    now != null && before != null && JavaTypes.hasFields(fieldType) && !hex
                            ? changes(now, fieldType, before)
                            : write(now, member.type(), member.entity()));
        }
        return changes;
    }

    private Tree write(@Nullable Object value, Type type, boolean entity) {
        if (value == null) return Tree.NULL;
        if (value instanceof Long id && entity) return entities.apply(id);
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return Tree.of(((Number) value).longValue());
        }
        if (Scalars.isScalar(value.getClass())) return Tree.of(value instanceof Character ? value.toString() : value);
        if (value instanceof Handle handle) return handles.write(handle, this);
        Class<?> declared = JavaTypes.raw(type);
        if (JavaTypes.hasKinds(declared)) {
            Class<?> kind = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
            return Tree.object().put(JavaTypes.kindName(kind, JavaTypes.kinds(declared)), write(value, kind));
        }
        if (value instanceof Enum<?> constant) return Tree.of(constant.name());
        if (JomlValues.size(value.getClass()) > 0) return Tree.of(JomlValues.floats(value));
        if (value.getClass().isArray()) return array(value, JavaTypes.element(type), entity);
        if (value instanceof Collection<?> items) return collection(items, JavaTypes.element(type), entity);
        if (value instanceof Map<?, ?> map) return map(map, type, entity);
        if (value instanceof Snapshotted state) return opaque(state);
        Tree hex = forPeople && value instanceof Color color ? Scalars.hex(color) : null;
        return hex != null ? hex : fields(value);
    }

    private Tree fields(Object value) {
        Members members = Members.of(value.getClass());
        Tree object = Tree.object();
        for (Members.Member member : members.all()) {
            Object field = member.get(value);
            if (Containers.comparatorOf(field) != null) {
                Object defaults = members.defaults();
                if (defaults == null || Containers.comparatorOf(member.get(defaults)) == null) throw lostComparator();
            }
            object.put(member.name(), write(field, member.type(), member.entity()));
        }
        return object;
    }

    private Tree array(Object array, Type element, boolean entity) {
        if (array instanceof float[] values) return Tree.of(values.clone());
        if (array instanceof int[] values) return Tree.of(values.clone());
        if (array instanceof byte[] values) return Tree.of(values.clone());
        if (array instanceof long[] values && !entity) return Tree.of(values.clone());
        List<Tree> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) items.add(item(Array.get(array, i), element, entity));
        return Tree.of(items);
    }

    private Tree collection(Collection<?> values, Type element, boolean entity) {
        Tree.Hint order = Containers.orderOf(values);
        List<Tree> items = new ArrayList<>();
        for (Object value : Containers.inOrder(values, order)) items.add(item(value, element, entity));
        return Tree.of(items).hinted(order);
    }

    /** A map whose keys are text, enums or plain integers is an object, and any other a list of pairs. */
    private Tree map(Map<?, ?> map, Type type, boolean entity) {
        Tree.Hint order = Containers.orderOf(map);
        // A look-up in the map itself would reorder one that is in access order.
        Map<?, ?> values = order == Tree.Hint.NONE ? new HashMap<>(map) : map;
        Tree object = Tree.object();
        List<Tree> pairs = new ArrayList<>();
        for (Object key : Containers.inOrder(map.keySet(), order)) {
            Tree name = item(key, JavaTypes.argument(type, 0), entity);
            Tree value = item(values.get(key), JavaTypes.argument(type, 1), entity);
            pairs.add(Tree.of(List.of(name, value)));
            if (key instanceof String || key instanceof Integer || (key instanceof Enum<?> && !name.isObject())) {
                object.put(String.valueOf(name.value()), value);
            }
        }
        return (object.fields().size() == pairs.size() ? object : Tree.of(pairs)).hinted(order);
    }

    private Tree item(@Nullable Object value, Type type, boolean entity) {
        if (Containers.comparatorOf(value) != null) throw lostComparator();
        return write(value, type, entity);
    }

    private static IllegalArgumentException lostComparator() {
        return new IllegalArgumentException("A sorted set or map with a comparator can be stored only in a field that"
                + " its class's constructor fills with one");
    }

    private Tree opaque(Snapshotted state) {
        StateBuffer buffer = new StateBuffer();
        state.save(buffer);
        int[] words = new int[buffer.wordsLeft()];
        buffer.getInts(words, words.length);
        List<Tree> references = new ArrayList<>();
        while (buffer.referencesLeft() > 0) references.add(reference(buffer.getReference(), state));
        return Tree.object().put("words", Tree.of(words)).put("references", Tree.of(references));
    }

    private Tree reference(@Nullable Object reference, Snapshotted owner) {
        if (reference == null || reference instanceof String) return Tree.of(reference);
        if (reference instanceof Handle handle) {
            return Tree.of(List.of(Tree.of(handles.kindOf(handle)), handles.write(handle, this)));
        }
        if (reference instanceof Enum<?> constant) {
            return Tree.object().put(constant.getDeclaringClass().getName(), Tree.of(constant.name()));
        }
        throw new IllegalArgumentException(owner.getClass().getSimpleName() + " refers to a "
                + reference.getClass().getName() + ", but only strings, enums and handles can be stored");
    }
}
