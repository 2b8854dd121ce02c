package dev.basalt.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Simulation code calls nothing whose result depends on the clock, the JDK, the JIT tier or the processor. */
class DeterminismTest {
    private static final String SIMULATION_PACKAGES =
            "dev\\.basalt\\.(ecs|ai|audio|math|input|transform|timing|gameplay|animation|procedural|terrain|physics|sprite|tilemap|examples)\\b.*";

    /** The scheduler times systems and its own waiting, which decides who does the work but never its result. */
    private static final Pattern EXCUSED =
            Pattern.compile("dev\\.basalt\\.ecs\\.internal\\.schedule\\.\\S+: java\\.lang\\.System\\.nanoTime");

    private static final String TRANSCENDENTAL = "a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot";
    private static final Pattern UNREPEATABLE = Pattern.compile(String.join(
            "|",
            "(java\\.lang|org\\.joml)\\.Math\\.(" + TRANSCENDENTAL + "|random|fma|cosFromSin)",
            "java\\.lang\\.StrictMath\\.(random|fma)",
            "java\\.lang\\.System\\.(nanoTime|currentTimeMillis|identityHashCode)",
            "java\\.time\\.\\w+\\.(now|system\\w*)",
            "java\\.util\\.UUID\\.randomUUID",
            "java\\.util\\.concurrent\\.ThreadLocalRandom\\..*",
            "java\\.util\\.\\w+\\.(parallelStream)",
            "java\\.util\\.IdentityHashMap\\.(keySet|values|entrySet|forEach)",
            "org\\.joml\\.\\w+\\.(rotat(e|ion)(Local|Around)?(X|Y|Z|XYZ|ZYX|YXZ|Axis)|fromAxisAngle\\w+|setAngleAxis"
                    + "|slerp|angle|angleSigned|getEulerAngles\\w+|integrate)"));

    @Test
    void simulationCodeIsRepeatable() {
        List<JavaClass> simulation = Codebase.CLASSES.stream()
                .filter(type -> type.getPackageName().matches(SIMULATION_PACKAGES))
                .toList();
        assertThat(simulation).isNotEmpty();
        assertThat(unrepeatableCalls(simulation)).isEmpty();
    }

    @Test
    void theRuleFindsClocksAndTrigonometry() {
        assertThat(unrepeatableCalls(List.of(new ClassFileImporter().importClass(Sample.class))))
                .hasSize(3);
    }

    private static List<String> unrepeatableCalls(Collection<JavaClass> classes) {
        return classes.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(call -> UNREPEATABLE.matcher(target(call)).matches())
                .map(call -> call.getOriginOwner().getName() + ": " + target(call))
                .filter(call -> !EXCUSED.matcher(call).matches())
                .toList();
    }

    private static String target(JavaAccess<?> call) {
        return call.getTargetOwner().getName() + "." + call.getName();
    }

    static final class Sample {
        double bad() {
            return Math.sin(1) + System.nanoTime() + new Quaternionf().rotateY(1).w;
        }

        double good() {
            return Math.sqrt(2) + new Vector3f().rotate(new Quaternionf()).length();
        }
    }
}
