package dev.basalt.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

/** Two apps run in one JVM, so nothing static may change. Lookup tables in arrays are fine unless they are public. */
class StaticStateTest {
    private static final String MUTABLE_TYPES =
            "java\\.util\\.concurrent\\..*|java\\.lang\\.(\\w*ThreadLocal|StringBuilder)"
                    + "|java\\.util\\.\\w*Random|java\\.nio\\.\\w*Buffer|org\\.joml\\.\\w+[fdi]|it\\.unimi\\..*";

    @Test
    void thereIsNoStaticMutableState() {
        assertThat(mutableStatics(Codebase.CLASSES)).isEmpty();
    }

    @Test
    void theRuleTellsStateFromConstants() {
        assertThat(mutableStatics(List.of(new ClassFileImporter().importClass(Sample.class))))
                .extracting(name -> name.substring(name.lastIndexOf('.') + 1))
                .containsExactlyInAnyOrder("counter", "IDS", "CACHE", "SCRATCH", "TABLE");
    }

    private static List<String> mutableStatics(Collection<JavaClass> classes) {
        return classes.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
                .filter(field -> !field.getModifiers().contains(JavaModifier.SYNTHETIC))
                .filter(StaticStateTest::isMutable)
                .map(JavaField::getFullName)
                .toList();
    }

    private static boolean isMutable(JavaField field) {
        Set<JavaModifier> modifiers = field.getModifiers();
        JavaClass type = field.getRawType();
        if (!modifiers.contains(JavaModifier.FINAL) || type.getName().matches(MUTABLE_TYPES)) return true;
        if (type.isArray()) {
            return modifiers.contains(JavaModifier.PUBLIC) && Array.getLength(valueOf(field.reflect())) > 0;
        }
        if (!type.isAssignableTo(Collection.class) && !type.isAssignableTo(Map.class)) return false;
        return !valueOf(field.reflect()).getClass().getName().matches(".*(Immutable|Unmodifiable|Empty).*");
    }

    private static Object valueOf(Field field) {
        try {
            field.setAccessible(true);
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    static final class Sample {
        public static final int[] TABLE = {1};
        static final AtomicInteger IDS = new AtomicInteger();
        static final List<String> CACHE = new ArrayList<>();
        static final Vector3f SCRATCH = new Vector3f();
        static final Vector3fc UP = new Vector3f(0, 1, 0);
        static final List<String> NAMES = List.of("a");
        static int counter;
    }
}
