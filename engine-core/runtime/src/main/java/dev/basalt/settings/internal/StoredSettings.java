package dev.basalt.settings.internal;

import dev.basalt.save.internal.tree.BadValue;
import dev.basalt.save.internal.tree.Members;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeReader;
import dev.basalt.save.internal.tree.TreeWriter;
import dev.basalt.settings.Section;
import dev.basalt.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sections that are in use, over their file. */
final class StoredSettings implements Settings {
    private static final Logger LOG = LoggerFactory.getLogger(StoredSettings.class);

    private final List<String> warnings = new ArrayList<>();
    private final SettingsFile file;
    private final Map<Class<?>, Entry<?>> entries = new LinkedHashMap<>();
    private final Set<Class<?>> engineSections = new HashSet<>();
    private boolean setUp;

    StoredSettings(@Nullable Path path) {
        file = new SettingsFile(path, warning -> {
            warnings.add(warning);
            LOG.warn("{}", warning);
        });
    }

    /** Applies the stored values of the sections that were bound during set-up, and then changes that are not kept. */
    void afterSetup(Runnable forThisRun) {
        setUp = true;
        List.copyOf(entries.values()).forEach(Entry::load);
        entries.values().forEach(Entry::store);
        forThisRun.run();
        entries.values().forEach(Entry::ignoreChanges);
    }

    void noteEngineSections() {
        if (engineSections.isEmpty()) engineSections.addAll(entries.keySet());
    }

    /** Notes the player's choices, over which the next set-up will write the game's defaults. */
    void beforeReload() {
        entries.values().forEach(Entry::store);
        entries.values().forEach(Entry::setChoicesAside);
    }

    void forgetGameSections() {
        entries.keySet().retainAll(engineSections);
    }

    void afterReload() {
        entries.values().forEach(Entry::takeChoicesBack);
    }

    SettingsFile file() {
        return file;
    }

    @Override
    public <T extends Record> T get(Class<T> section) {
        return section.cast(loaded(section).read.get());
    }

    @Override
    public void set(Record section) {
        loaded(section.getClass()).set(section);
    }

    @Override
    public void reset(Class<? extends Record> section) {
        loaded(section).reset();
    }

    @Override
    public void resetAll() {
        List.copyOf(entries.values()).forEach(entry -> entry.load().reset());
    }

    @Override
    public <T extends Record> void bind(Class<T> section, Supplier<T> read, Consumer<T> apply) {
        Entry<T> entry = add(section, read, apply);
        if (setUp) entry.load();
    }

    @Override
    public void save() {
        if (!file.isStored()) return;
        entries.values().forEach(Entry::store);
        file.write();
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private <T extends Record> Entry<?> loaded(Class<T> section) {
        Entry<?> entry = entries.get(section);
        if (entry == null) {
            AtomicReference<T> value = new AtomicReference<>(new TreeReader().read(Tree.object(), section));
            entry = add(section, () -> Objects.requireNonNull(value.get()), value::set);
        }
        return entry.load();
    }

    private <T extends Record> Entry<T> add(Class<T> type, Supplier<T> read, Consumer<T> apply) {
        Section section = type.getAnnotation(Section.class);
        if (section == null || section.value().equals("version")) {
            throw new IllegalArgumentException(type.getName() + " needs @Section with a name other than \"version\"");
        }
        for (Entry<?> other : entries.values()) {
            if (other.name.equals(section.value())) {
                throw new IllegalArgumentException(
                        "The settings section \"" + other.name + "\" is already in use, by " + other.type.getName());
            }
        }
        Entry<T> entry = new Entry<>(section.value(), type, read, apply);
        entries.put(type, entry);
        return entry;
    }

    private final class Entry<T extends Record> {
        final String name;
        final Class<T> type;
        final Supplier<T> read;
        private final Consumer<T> apply;
        /** Null until the section is loaded. */
        private @Nullable T defaults;
        /** The values that the file stands for, against which changes show. A copy, since a list in it may change. */
        private @Nullable Object stored;

        private @Nullable T chosen;

        Entry(String name, Class<T> type, Supplier<T> read, Consumer<T> apply) {
            this.name = name;
            this.type = type;
            this.read = read;
            this.apply = apply;
        }

        Entry<T> load() {
            if (defaults != null) return this;
            T given = copy(read.get());
            defaults = given;
            Tree tree = file.section(name, Members.aliasesOf(type));
            if (tree != null) {
                try {
                    TreeReader reader = new TreeReader().lenient(file::warn).quietOfUnknownFields();
                    apply.accept(type.cast(reader.read(name, withoutNulls(tree), type, copy(given))));
                } catch (BadValue | IllegalArgumentException e) {
                    file.warn(e.getMessage() + " (\"" + name + "\" takes its defaults)");
                    apply.accept(given);
                }
            }
            stored = copy(read.get());
            return this;
        }

        void setChoicesAside() {
            if (defaults == null) return;
            chosen = copy(read.get());
        }

        /** What the set-up wrote is a new default, and what the player had changed still wins over it. */
        void takeChoicesBack() {
            T now = read.get();
            if (chosen != null && defaults != null && !now.equals(chosen)) {
                T merged = withChanges(now, defaults, chosen);
                defaults = withChanges(now, chosen, defaults);
                if (!merged.equals(now)) apply.accept(merged);
                ignoreChanges();
            }
            chosen = null;
        }

        private T withChanges(T base, T from, T to) {
            Tree changes = TreeWriter.forPeople(Tree::of).changes(to, type, from);
            return type.cast(new TreeReader().read(name, changes, type, copy(base)));
        }

        void set(Record value) {
            apply.accept(type.cast(value));
        }

        void reset() {
            apply.accept(copy(Objects.requireNonNull(defaults)));
            stored = copy(read.get());
            file.remove(name);
            Members.aliasesOf(type).forEach(file::remove);
        }

        void ignoreChanges() {
            stored = copy(read.get());
        }

        void store() {
            if (stored == null) return;
            T now = read.get();
            if (now.equals(stored)) return;
            file.change(
                    name,
                    Members.aliasesOf(type),
                    TreeWriter.forPeople(Tree::of).changes(now, type, stored));
            stored = copy(now);
        }

        private T copy(T value) {
            return type.cast(new TreeReader().read(name, TreeWriter.exact().write(value, type), type, value));
        }
    }

    /** A null would reach a game that has no reason to expect one, so it stands for the default. */
    private static Tree withoutNulls(Tree tree) {
        Tree clean = tree.copy();
        dropNulls(clean);
        return clean;
    }

    private static void dropNulls(Tree tree) {
        if (!tree.isObject() && !(tree.value() instanceof List<?>)) return;
        Collection<Tree> children = tree.isObject() ? tree.fields().values() : tree.items();
        children.removeIf(Tree::isNull);
        children.forEach(StoredSettings::dropNulls);
    }
}
