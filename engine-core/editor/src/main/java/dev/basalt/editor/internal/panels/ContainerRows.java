package dev.basalt.editor.internal.panels;

import imgui.ImGui;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of an array, a collection or a map, to which items can be added and from which they can be taken. */
final class ContainerRows {
    private static final int MOST_SHOWN = 100;

    private final Form form;
    /** The key that is being typed for a map's new entry. */
    private @Nullable Object newKey;

    ContainerRows(Form form) {
        this.form = form;
    }

    void forget() {
        newKey = null;
    }

    static boolean isContainer(Object value) {
        return value instanceof Collection<?>
                || value instanceof Map<?, ?>
                || value.getClass().isArray();
    }

    @Nullable
    Tweak rows(String label, Object container, Slot slot) {
        int size = container instanceof Map<?, ?> map
                ? map.size()
                : container instanceof Collection<?> items ? items.size() : Array.getLength(container);
        boolean open = Form.branch(label, size <= 4);
        Tweak tweak = container instanceof Map<?, ?> ? adder(slot) : null;
        if (!(container instanceof Map<?, ?>) && ImGui.button("+")) {
            tweak = onItems(items -> items.add(slot.inner(0).blank()));
        }
        ImGui.sameLine();
        tweak = Tweak.either(tweak, remover(container, size));
        ImGui.sameLine();
        Widgets.dim(size == 1 ? "1 item" : size + " items");
        if (!open) return tweak;
        tweak = Tweak.either(tweak, container instanceof Map<?, ?> map ? entries(map, slot) : items(container, slot));
        ImGui.treePop();
        return tweak;
    }

    private @Nullable Tweak items(Object container, Slot slot) {
        List<@Nullable Object> shown = itemsOf(container, MOST_SHOWN);
        Tweak tweak = null;
        for (int i = 0; i < shown.size(); i++) {
            int index = i;
            Tweak inner = form.row(Integer.toString(i), shown.get(i), slot.inner(0));
            if (inner == null) continue;
            tweak = onItems(items -> {
                if (index < items.size()) items.set(index, Tweak.unwrap(inner.apply(Tweak.wrap(items.get(index)))));
            });
        }
        return tweak;
    }

    private @Nullable Tweak entries(Map<?, ?> map, Slot slot) {
        Tweak tweak = null;
        for (Map.Entry<?, ?> entry : map.entrySet().stream().limit(MOST_SHOWN).toList()) {
            Object key = entry.getKey();
            Tweak inner = form.row(String.valueOf(key), entry.getValue(), slot.inner(1));
            if (inner == null) continue;
            tweak = onEntries(entries -> {
                if (entries.containsKey(key)) entries.put(key, Tweak.unwrap(inner.apply(Tweak.wrap(entries.get(key)))));
            });
        }
        return tweak;
    }

    private @Nullable Tweak adder(Slot slot) {
        if (ImGui.button("+")) {
            newKey = slot.inner(0).blank();
            ImGui.openPopup("new");
        }
        ImGui.setNextWindowSize(Widgets.em(18), 0);
        if (!ImGui.beginPopup("new")) return null;
        Tweak typed = Form.table("key", () -> form.row("Key", newKey, slot.inner(0)));
        if (typed != null) newKey = Tweak.unwrap(typed.apply(Tweak.wrap(newKey)));
        Object key = newKey;
        boolean added = ImGui.button("Add", -1, 0) && key != null;
        if (added) ImGui.closeCurrentPopup();
        ImGui.endPopup();
        return added
                ? onEntries(entries -> entries.putIfAbsent(key, slot.inner(1).blank()))
                : null;
    }

    private static @Nullable Tweak remover(Object container, int size) {
        ImGui.beginDisabled(size == 0);
        if (ImGui.button("\u2212")) ImGui.openPopup("remove");
        ImGui.endDisabled();
        if (!ImGui.beginPopup("remove")) return null;
        Tweak tweak = null;
        List<@Nullable Object> shown =
                itemsOf(container instanceof Map<?, ?> map ? map.keySet() : container, MOST_SHOWN);
        for (int i = 0; i < shown.size(); i++) {
            int index = i;
            Object item = shown.get(i);
            if (container instanceof Map<?, ?>) {
                if (ImGui.selectable("Remove " + item)) tweak = onEntries(entries -> entries.remove(item));
            } else if (ImGui.selectable("Remove " + i + (item instanceof String text ? ": " + text : ""))) {
                tweak = onItems(items -> {
                    if (index < items.size()) items.remove(index);
                });
            }
        }
        ImGui.endPopup();
        return tweak;
    }

    private static List<@Nullable Object> itemsOf(Object container, int most) {
        List<@Nullable Object> items = new ArrayList<>();
        if (container instanceof Collection<?> all) {
            all.stream().limit(most).forEach(items::add);
        } else {
            for (int i = 0; i < Math.min(most, Array.getLength(container)); i++) items.add(Array.get(container, i));
        }
        return items;
    }

    /** Changes a copy of an array or a collection, which orders its items as the original does. */
    @SuppressWarnings("unchecked") // The comparator goes to a set of the same items.
    static Tweak onItems(Consumer<List<@Nullable Object>> change) {
        return old -> {
            if (!isContainer(old)) return old;
            List<@Nullable Object> items = itemsOf(old, Integer.MAX_VALUE);
            change.accept(items);
            if (old instanceof SortedSet<?> sorted) {
                Set<@Nullable Object> copy = new TreeSet<>((Comparator<Object>) sorted.comparator());
                copy.addAll(items);
                return copy;
            }
            if (old instanceof Set<?>) {
                return old.getClass() == HashSet.class ? new HashSet<>(items) : new LinkedHashSet<>(items);
            }
            if (old instanceof ArrayDeque<?>) return new ArrayDeque<>(items);
            if (old instanceof Collection<?>) return items;
            Object array = Array.newInstance(old.getClass().getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
            return array;
        };
    }

    @SuppressWarnings("unchecked") // The comparator goes to a map of the same keys.
    static Tweak onEntries(Consumer<Map<@Nullable Object, @Nullable Object>> change) {
        return old -> {
            if (!(old instanceof Map<?, ?> map)) return old;
            Map<@Nullable Object, @Nullable Object> copy = map instanceof SortedMap<?, ?> sorted
                    ? new TreeMap<>((Comparator<Object>) sorted.comparator())
                    : map.getClass() == HashMap.class ? new HashMap<>() : new LinkedHashMap<>();
            copy.putAll(map);
            change.accept(copy);
            return copy;
        };
    }
}
