package dev.basalt.save.internal.tree;

import dev.basalt.app.BasaltException;
import dev.basalt.ecs.spi.ComponentSchema;
import dev.basalt.ecs.spi.EventSchema;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the simulated components, resources and events on the class path by their present and former names. */
public final class SchemaCatalog {
    private Supplier<List<Schema<?>>> source;
    private @Nullable List<Schema<?>> schemas;
    private final Map<String, List<Schema<?>>> byName = new HashMap<>();
    private final Map<String, List<Schema<?>>> byAlias = new HashMap<>();

    /** Creates a catalogue that reads the class path when it is first asked. */
    public SchemaCatalog() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        source = () -> Schema.all(loader);
    }

    public SchemaCatalog(List<Schema<?>> only) {
        source = () -> only;
    }

    /** Starts again with the classes of a reload. */
    public synchronized void use(ClassLoader loader) {
        source = () -> Schema.all(loader);
        schemas = null;
        byName.clear();
        byAlias.clear();
    }

    public synchronized List<Schema<?>> all() {
        if (schemas == null) {
            schemas = source.get();
            for (Schema<?> schema : schemas) {
                byName.computeIfAbsent(schema.name(), name -> new ArrayList<>()).add(schema);
                for (String alias : Members.aliasesOf(schema.type())) {
                    byAlias.computeIfAbsent(alias, name -> new ArrayList<>()).add(schema);
                }
            }
        }
        return schemas;
    }

    public @Nullable ComponentSchema<?> component(String name) {
        return find(name) instanceof ComponentSchema<?> schema ? schema : null;
    }

    public @Nullable ResourceSchema<?> resource(String name) {
        return find(name) instanceof ResourceSchema<?> schema ? schema : null;
    }

    public @Nullable EventSchema<?> event(String name) {
        return find(name) instanceof EventSchema<?> schema ? schema : null;
    }

    /** Returns the names of the simulated schemas of one kind. */
    public List<String> names(Class<?> kind) {
        return all().stream()
                .filter(schema -> kind.isInstance(schema) && !schema.local())
                .map(Schema::name)
                .toList();
    }

    public synchronized @Nullable Schema<?> find(String name) {
        all();
        List<Schema<?>> found = byName.getOrDefault(name, byAlias.get(name));
        if (found == null) return null;
        if (found.size() == 1) return found.get(0);
        throw new BasaltException(found.get(0).type().getName() + " and "
                + found.get(1).type().getName() + " are both called \"" + name + "\". Give one another name.");
    }
}
