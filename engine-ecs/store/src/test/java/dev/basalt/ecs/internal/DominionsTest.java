package dev.basalt.ecs.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Name;
import dev.basalt.ecs.World;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.engine.system.ClassIndex;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DominionsTest {
    @Test
    void classesWhoseIdentityHashesCollideStayApart() throws Exception {
        // Among 2,000 classes, many share a slot of the 2^14 in Dominion's default index.
        List<Class<?>> classes = new ArrayList<>();
        for (Class<?> base : List.of(
                int.class, long.class, byte.class, char.class, short.class, float.class, double.class, String.class)) {
            for (Class<?> type = base; classes.size() % 250 != 249; classes.add(type)) type = type.arrayType();
            classes.add(base);
        }
        long slots = classes.stream()
                .mapToInt(type -> System.identityHashCode(type) >> (32 - ClassIndex.MIN_HASH_BIT))
                .distinct()
                .count();
        assertThat(slots).isLessThan(classes.size());
        Dominion dominion = Dominions.create();
        try (AutoCloseable closing = dominion::close) {
            ClassIndex index = Dominions.classIndex(dominion);
            assertThat(classes.stream().map(index::getIndexOrAddClass)).doesNotHaveDuplicates();
        }
    }

    @Test
    void thousandsOfWorldsCanComeAndGoInSilence() {
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            for (int i = 0; i < 1100; i++) Dominions.create().close();
        } finally {
            System.setOut(out);
        }
        assertThat(printed.size()).isZero();
    }

    @Test
    void findersWorkAndStructuralChangesAreRefused() {
        try (World world = new World()) {
            long entity = world.spawn(new Name("orc"));
            var found = world.dominion().findEntitiesWith(Name.class).iterator().next();
            assertThat(found.comp()).isSameAs(world.get(entity, Name.class));
            assertThat(Entities.of(found.entity())).isEqualTo(entity);
            assertThatThrownBy(() -> world.dominion().deleteEntity(found.entity()))
                    .hasMessageContaining("Use World");
            found.entity().removeType(Name.class);
            assertThatThrownBy(() -> world.get(entity, Name.class)).hasMessageContaining("removed through Dominion");
        }
    }
}
