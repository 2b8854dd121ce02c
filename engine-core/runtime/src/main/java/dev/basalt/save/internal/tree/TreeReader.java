package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Snapshotted;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.ecs.spi.StateBuffer;
import java.lang.reflect.Array;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Turns trees into values. A field that a tree leaves out keeps its value in the template, which is a prefab's value or
 * the default. A reader is strict, and throws {@link BadValue} at the first fault, until it is made {@link #lenient}.
 */
public final class TreeReader {
    private final HandleTrees handles = new HandleTrees();
    private final Deque<String> path = new ArrayDeque<>();
    private ToLongFunction<Tree> entities = Scalars::toLong;
    private Consumer<Handle> handleSeen = handle -> {};
    private @Nullable Consumer<String> warnings;
    private boolean warnsOfUnknownFields = true;

    /** Makes a bad field take its default, and a bad item of a list or a map drop out, with a warning. */
    public TreeReader lenient(Consumer<String> warn) {
        warnings = warn;
        return this;
    }

    /** For a file that keeps the fields which it does not know. */
    public TreeReader quietOfUnknownFields() {
        warnsOfUnknownFields = false;
        return this;
    }

    public TreeReader entities(ToLongFunction<Tree> resolver) {
        entities = resolver;
        return this;
    }

    public TreeReader onHandle(Consumer<Handle> listener) {
        handleSeen = listener;
        return this;
    }

    public <T> T read(Tree tree, Class<T> type) {
        if (tree.isNull()) throw tree.expected("a value");
        return type.cast(Objects.requireNonNull(read(tree, type, null, false)));
    }

    /** Reads a value that messages call by a name. */
    public Object read(String name, Tree tree, Type type, @Nullable Object template) {
        return Objects.requireNonNull(within(name, () -> {
            if (tree.isNull()) throw tree.expected("a value");
            return read(tree, type, template, false);
        }));
    }

    /** Reads a component, a resource or an event that was stored at a version no later than its present one. */
    public Object read(Schema<?> schema, int version, Tree tree, @Nullable Object template) {
        if (version != schema.version() && Snapshotted.class.isAssignableFrom(schema.type())) {
            Snapshotted state = (Snapshotted)
                    Objects.requireNonNull(Members.of(schema.type()).defaults());
            if (state.loadOtherVersion(version, buffer(tree, schema.type()))) return state;
            throw new BadValue(
                    tree, schema.name() + " has version " + version + ", and this game reads only " + schema.version());
        }
        if (version > schema.version()) {
            throw new BadValue(
                    tree,
                    schema.name() + " has version " + version + ", and this game reads up to " + schema.version());
        }
        return read(schema.name(), Migrations.apply(schema, version, tree), schema.type(), template);
    }

    private @Nullable Object read(Tree tree, Type type, @Nullable Object template, boolean entity) {
        Class<?> raw = JavaTypes.raw(type);
        Class<?> box = JavaTypes.boxed(raw);
        boolean typedReference = entity && box == Long.class && tree.place() != null;
        if (tree.isNull() && !raw.isPrimitive() && !typedReference) return null;
        if (box == Long.class && entity) return entities.applyAsLong(tree);
        if (Scalars.isScalar(box)) return Scalars.read(tree, box);
        if (Handle.class.isAssignableFrom(raw)) {
            Handle handle = handles.read(tree, type, this);
            handleSeen.accept(handle);
            return handle;
        }
        if (raw.isEnum()) return Scalars.constant(tree, raw);
        if (JomlValues.size(raw) > 0) return JomlValues.read(tree, raw, template);
        if (raw.isArray()) return array(tree, type, entity);
        if (Collection.class.isAssignableFrom(raw)) {
            Collection<@Nullable Object> items = Containers.collection(raw, order(tree, template), template);
            return fill(items, tree, JavaTypes.element(type), entity);
        }
        if (Map.class.isAssignableFrom(raw)) return map(tree, type, template, entity);
        if (JavaTypes.hasKinds(raw)) return kind(tree, raw, template);
        if (Snapshotted.class.isAssignableFrom(raw)) return opaque(tree, raw);
        if (raw == Color.class && tree.value() instanceof String) return Scalars.color(tree);
        return fields(tree, raw, template);
    }

    /** Text has no hints, so a typed set or map is sorted if its default is. */
    private static Tree.Hint order(Tree tree, @Nullable Object template) {
        return tree.place() != null && Containers.orderOf(template) == Tree.Hint.SORTED
                ? Tree.Hint.SORTED
                : tree.hint();
    }

    private Object fields(Tree tree, Class<?> type, @Nullable Object template) {
        Members members = Members.of(type);
        List<Members.Member> all = members.all();
        Tree[] given = match(tree, members);
        Object base = template != null
                ? template
                : members.defaults(() -> given[0] == null ? null : member(all.get(0), given[0], null));
        @Nullable Object[] defaults = new Object[all.size()];
        @Nullable Object[] values = new Object[all.size()];
        for (int i = 0; i < values.length; i++) {
            Members.Member member = all.get(i);
            defaults[i] = base == null ? null : member.get(base);
            if (given[i] != null) {
                values[i] = member(member, given[i], base);
            } else {
                values[i] = defaultOf(member, base);
            }
        }
        try {
            return members.create(values);
        } catch (IllegalArgumentException | NullPointerException | BasaltException e) {
            if (warnings == null || base == null) throw refusal(tree, e);
            return keepGoodFields(members, given, defaults, values);
        }
    }

    private static @Nullable Object defaultOf(Members.Member member, @Nullable Object base) {
        return base != null ? member.get(base) : JavaTypes.zero(member.field().getType());
    }

    /** Returns each member's tree. Of one that is there under two names, the present name wins. */
    private Tree[] match(Tree tree, Members members) {
        Tree[] given = new Tree[members.all().size()];
        tree.fields().forEach((name, field) -> {
            Members.Member member = members.find(name);
            if (member != null) {
                int index = members.all().indexOf(member);
                if (given[index] == null || member.name().equals(name)) given[index] = field;
            } else if (warnings == null) {
                throw new BadValue(
                        field, "there is no field \"" + name + "\"" + Spelling.suggest(name, members.names()));
            } else if (warnsOfUnknownFields) {
                tolerate(new BadValue(field, "there is no field \"" + name + "\" any more"), "it is dropped");
            }
        });
        return given;
    }

    private @Nullable Object member(Members.Member member, Tree tree, @Nullable Object base) {
        try {
            Object template = base == null ? null : member.get(base);
            return within(member.name(), () -> read(tree, member.type(), template, member.entity()));
        } catch (BadValue e) {
            tolerate(e, "it takes its default");
            return defaultOf(member, base);
        }
    }

    /** Finds the fields that a constructor refused, by giving it one after another. */
    private Object keepGoodFields(Members members, Tree[] given, @Nullable Object[] kept, @Nullable Object[] values) {
        Object best = members.create(kept);
        for (int i = 0; i < values.length; i++) {
            if (given[i] == null) continue;
            Object before = kept[i];
            kept[i] = values[i];
            try {
                best = members.create(kept);
            } catch (IllegalArgumentException | NullPointerException | BasaltException e) {
                kept[i] = before;
                tolerate(refusal(given[i], e).within(members.all().get(i).name()), "it takes its default");
            }
        }
        return best;
    }

    private static BadValue refusal(Tree tree, RuntimeException cause) {
        boolean bareNull = cause instanceof NullPointerException
                && (cause.getMessage() == null || cause.getMessage().startsWith("Cannot "));
        return new BadValue(tree, bareNull ? "a value is missing" : String.valueOf(cause.getMessage()));
    }

    private Object array(Tree tree, Type type, boolean entity) {
        Object bulk = tree.value();
        if (bulk != null && bulk.getClass() == type && !entity) return bulk;
        List<@Nullable Object> items = new ArrayList<>();
        fill(items, tree, JavaTypes.element(type), entity);
        Object array = Array.newInstance(JavaTypes.raw(type).getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private Object fill(Collection<@Nullable Object> values, Tree tree, Type element, boolean entity) {
        boolean takesNull = !(values instanceof Deque<?> || values instanceof SortedSet<?>);
        for (Tree item : tree.items()) {
            try {
                if (item.isNull() && !takesNull) throw item.expected("a value");
                values.add(read(item, element, null, entity));
            } catch (BadValue e) {
                tolerate(e, "it is dropped");
            }
        }
        return values;
    }

    private Object map(Tree tree, Type type, @Nullable Object template, boolean entity) {
        Map<@Nullable Object, @Nullable Object> map =
                Containers.map(JavaTypes.raw(type), order(tree, template), template);
        Type keyType = JavaTypes.argument(type, 0);
        for (Tree entry : tree.isList() ? tree.items() : pairs(tree, keyType)) {
            try {
                List<Tree> pair = entry.items();
                if (pair.size() != 2) throw entry.expected("a key and a value");
                map.put(
                        read(pair.get(0), keyType, null, entity),
                        read(pair.get(1), JavaTypes.argument(type, 1), null, entity));
            } catch (BadValue e) {
                tolerate(e, "it is dropped");
            }
        }
        return map;
    }

    private static List<Tree> pairs(Tree object, Type keyType) {
        boolean numbers = Number.class.isAssignableFrom(JavaTypes.raw(keyType));
        List<Tree> pairs = new ArrayList<>();
        object.fields().forEach((name, value) -> {
            Object key = numbers && name.matches("-?[0-9]+") ? new Tree.Decimal(name) : name;
            pairs.add(Tree.of(List.of(new Tree(key, Tree.Hint.NONE, value.place()), value)));
        });
        return pairs;
    }

    private @Nullable Object kind(Tree tree, Class<?> type, @Nullable Object template) {
        List<Class<?>> kinds = JavaTypes.kinds(type);
        List<String> names =
                kinds.stream().map(kind -> JavaTypes.kindName(kind, kinds)).toList();
        if (!tree.isObject() || tree.fields().size() != 1) {
            throw tree.expected("one of " + names + " with its fields, as in { \"" + names.get(0) + "\": { ... } }");
        }
        String name = tree.fields().keySet().iterator().next();
        int index = names.indexOf(name);
        for (int i = 0; index < 0 && i < kinds.size(); i++) {
            if (names.get(i).equalsIgnoreCase(name)
                    || Members.aliasesOf(kinds.get(i)).contains(name)) index = i;
        }
        if (index < 0) {
            throw new BadValue(tree.get(name), "there is no kind \"" + name + "\"" + Spelling.suggest(name, names));
        }
        Class<?> kind = kinds.get(index);
        return within(name, () -> read(tree.get(name), kind, kind.isInstance(template) ? template : null, false));
    }

    private Object opaque(Tree tree, Class<?> type) {
        Snapshotted state =
                (Snapshotted) Objects.requireNonNull(Members.of(type).defaults());
        StateBuffer buffer = buffer(tree, type);
        String changed = type.getSimpleName() + " no longer reads what it wrote; raise its version when that changes";
        try {
            state.load(buffer);
        } catch (RuntimeException e) {
            throw new BasaltException(changed, e);
        }
        if (buffer.wordsLeft() != 0 || buffer.referencesLeft() != 0) throw new BasaltException(changed);
        return state;
    }

    private StateBuffer buffer(Tree tree, Class<?> owner) {
        StateBuffer buffer = new StateBuffer();
        int[] words = read(tree.get("words"), int[].class);
        buffer.putInts(words, words.length);
        for (Tree reference : tree.get("references").items()) buffer.putReference(reference(reference, owner));
        return buffer;
    }

    private @Nullable Object reference(Tree tree, Class<?> owner) {
        if (tree.isList() && tree.items().size() == 2) {
            return read(tree.items().get(1), handles.typeOf(tree.items().get(0)), null, false);
        }
        if (!tree.isObject() || tree.fields().size() != 1) return tree.isNull() ? null : tree.text();
        String className = tree.fields().keySet().iterator().next();
        try {
            Class<?> type = Class.forName(className, false, owner.getClassLoader());
            if (type.isEnum()) return Scalars.constant(tree.get(className), type);
        } catch (ClassNotFoundException e) {
            // Refused below, like a class that is no enum.
        }
        throw new BadValue(tree, "there is no enum " + className);
    }

    private @Nullable Object within(String name, Supplier<@Nullable Object> reading) {
        path.push(name);
        try {
            return reading.get();
        } catch (BadValue e) {
            throw e.within(name);
        } finally {
            path.pop();
        }
    }

    private void tolerate(BadValue fault, String outcome) {
        if (warnings == null) throw fault;
        BadValue located = fault;
        for (String name : path) located = located.within(name);
        warnings.accept(located.getMessage() + " (" + outcome + ")");
    }
}
