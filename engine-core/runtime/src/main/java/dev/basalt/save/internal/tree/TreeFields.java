package dev.basalt.save.internal.tree;

import dev.basalt.save.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A migration's view of a tree, which it changes in place. */
record TreeFields(Tree root) implements Fields {
    @Override
    public boolean has(String path) {
        return find(path) != null;
    }

    @Override
    public double number(String path, double otherwise) {
        Tree field = find(path);
        return field == null ? otherwise : Scalars.toDouble(field);
    }

    @Override
    public long integer(String path, long otherwise) {
        Tree field = find(path);
        return field == null ? otherwise : Scalars.toLong(field);
    }

    @Override
    public boolean flag(String path, boolean otherwise) {
        Tree field = find(path);
        return field == null ? otherwise : Scalars.toBoolean(field);
    }

    @Override
    public String text(String path, String otherwise) {
        Tree field = find(path);
        return field == null || field.isNull() ? otherwise : field.text();
    }

    @Override
    public int size(String path) {
        Tree field = find(path);
        return field == null || field.isNull() ? 0 : field.items().size();
    }

    @Override
    public Fields set(String path, @Nullable Object value) {
        put(root, steps(path), TreeWriter.exact().write(value, Object.class));
        return this;
    }

    @Override
    public Fields move(String from, String to) {
        Tree field = find(from);
        if (field == null) return this;
        remove(from);
        put(root, steps(to), field);
        return this;
    }

    @Override
    public Fields remove(String path) {
        if (has(path)) put(root, steps(path), null);
        return this;
    }

    private @Nullable Tree find(String path) {
        Tree at = root;
        for (String step : steps(path)) at = at == null ? null : child(at, step);
        return at;
    }

    private static @Nullable Tree child(Tree parent, String step) {
        if (parent.isObject()) return parent.find(step);
        // A scene may give one number for all the axes of a vector.
        if (parent.isNumber()) return JomlValues.AXES.contains(step) ? parent : null;
        int index = index(step);
        return parent.isList() && index >= 0 && index < parent.items().size()
                ? parent.items().get(index)
                : null;
    }

    /** Returns the parent with a field below it set or removed. An object is changed in place. */
    private static Tree put(Tree parent, List<String> steps, @Nullable Tree value) {
        String step = steps.get(0);
        Tree field = value;
        if (steps.size() > 1) {
            Tree inner = child(parent, step);
            field = put(inner == null || inner.isNull() ? Tree.object() : inner, steps.subList(1, steps.size()), value);
        }
        if (parent.isList() && !JomlValues.AXES.contains(step)) {
            List<Tree> items = new ArrayList<>(parent.items());
            int index = index(step);
            if (index < items.size()) items.remove(index);
            if (field != null) items.add(index, field);
            return new Tree(items, parent.hint(), parent.place());
        }
        Tree object = parent.isList() ? byAxis(parent) : parent;
        if (field != null) return object.put(step, field);
        object.fields().remove(step);
        return object;
    }

    private static Tree byAxis(Tree vector) {
        Tree object = Tree.object();
        List<Tree> items = vector.items();
        for (int i = 0; i < items.size(); i++) object.put(JomlValues.AXES.get(i), items.get(i));
        return object;
    }

    private static int index(String step) {
        return step.matches("[0-9]{1,9}") ? Integer.parseInt(step) : JomlValues.AXES.indexOf(step);
    }

    private static List<String> steps(String path) {
        return List.of(path.split("\\.", -1));
    }
}
