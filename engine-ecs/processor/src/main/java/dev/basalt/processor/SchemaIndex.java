package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** The list of a jar's schemas, by which tools find a component from its durable name. */
final class SchemaIndex {
    private static final String PATH = "META-INF/basalt/schemas";

    private final Map<String, String> owners = new HashMap<>();
    private final Set<String> schemaClasses = new TreeSet<>();

    void claim(String durableName, TypeElement type) {
        String owner = owners.putIfAbsent(durableName, type.getQualifiedName().toString());
        if (owner != null) throw new Misuse(type, "The name \"%s\" is taken by %s", durableName, owner);
    }

    void add(ClassName schema) {
        schemaClasses.add(schema.canonicalName());
    }

    void write(Context context) {
        if (schemaClasses.isEmpty()) return;
        keepEarlierEntries(context);
        try (var out = context.environment()
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", PATH)
                .openOutputStream()) {
            out.write((String.join("\n", schemaClasses) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            context.environment().getMessager().printMessage(Diagnostic.Kind.ERROR, "Cannot write " + PATH + ": " + e);
        }
    }

    /** An incremental build sees only some sources, so entries whose classes still exist stay. */
    private void keepEarlierEntries(Context context) {
        try (var in = context.environment()
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", PATH)
                .openInputStream()) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(name -> context.elements().getTypeElement(name) != null)
                    .forEach(schemaClasses::add);
        } catch (IOException absent) {
            // This is the first build.
        }
    }
}
