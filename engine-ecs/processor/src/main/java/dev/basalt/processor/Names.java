package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.TypeElement;

/** The classes that generated code uses. The processor names them, since it is built before them. */
final class Names {
    /** The version of {@code dev.basalt.ecs.spi} that the generated code needs. */
    static final int SPI_VERSION = 1;

    static final ClassName COMPONENT = api("Component");
    static final ClassName RESOURCE = api("Resource");
    static final ClassName SERVICE = api("Service");
    static final ClassName EVENT = api("Event");
    static final ClassName EACH = api("Each");
    static final ClassName RUN = api("Run");
    static final ClassName WITH = api("With");
    static final ClassName WITHOUT = api("Without");
    static final ClassName ADDED = api("Added");
    static final ClassName CHANGED = api("Changed");
    static final ClassName REMOVED = api("Removed");
    static final ClassName READ = api("Read");
    static final ClassName SCRATCH = api("Scratch");
    static final ClassName ENTITY_REF = api("EntityRef");
    static final ClassName INTERPOLATED = api("Interpolated");
    static final ClassName WORLD_POSITION = api("WorldPosition");
    static final ClassName CHECKED = api("Checked");
    static final ClassName MIXIN = api("Mixin");
    static final ClassName INSERT_CHECK = api("InsertCheck");
    static final ClassName SNAPSHOTTED = api("Snapshotted");
    static final ClassName WORLD = api("World");
    static final ClassName COMMANDS = api("Commands");
    static final ClassName EVENTS = api("Events");
    static final ClassName QUERY = api("Query");
    static final List<ClassName> TERMS = List.of(WITH, WITHOUT, ADDED, CHANGED, REMOVED);

    static final ClassName DECLARATION = spi("Declaration");
    static final ClassName COLUMN_SCHEMA = spi("ColumnSchema");
    static final ClassName ROW_SINK = spi("RowSink");
    static final ClassName OBJECT_SCHEMA = spi("ObjectSchema");
    static final ClassName RESOURCE_SCHEMA = spi("ResourceSchema");
    static final ClassName EVENT_SCHEMA = spi("EventSchema");
    static final ClassName EVENT_QUEUE = spi("EventQueue");
    static final ClassName FIELD = spi("Field");
    static final ClassName COLUMNS = spi("Columns");
    static final ClassName HANDLE = spi("Handle");
    static final ClassName ROW_CURSOR = spi("RowCursor");
    static final ClassName RANGE_CURSOR = spi("RangeCursor");
    static final ClassName CURSORS = spi("Cursors");
    static final ClassName CURSOR_OF = spi("CursorOf");
    static final ClassName CURSOR_QUERY = spi("CursorQuery");
    static final ClassName CODEC = spi("Codec");
    static final ClassName CODECS = spi("Codecs");
    static final ClassName STATE_BUFFER = spi("StateBuffer");
    static final ClassName SYSTEM_RUNNER = spi("SystemRunner");
    static final ClassName SIGNATURE = spi("Signature");
    static final ClassName RUN_CONTEXT = spi("RunContext");

    private Names() {}

    /** Returns the top-level class that is generated beside a type, such as {@code HealthView}. */
    static ClassName beside(TypeElement type, String suffix) {
        return ClassName.get(ClassName.get(type).packageName(), type.getSimpleName() + suffix);
    }

    static String capitalised(CharSequence name) {
        return Character.toUpperCase(name.charAt(0)) + name.toString().substring(1);
    }

    /** Turns {@code maxSpeed} into {@code MAX_SPEED}. */
    static String constant(CharSequence name) {
        return name.toString().replaceAll("(?<=[a-z0-9])(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
    }

    private static ClassName api(String name) {
        return ClassName.get("dev.basalt.ecs", name);
    }

    private static ClassName spi(String name) {
        return ClassName.get("dev.basalt.ecs.spi", name);
    }
}
