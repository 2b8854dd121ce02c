package dev.basalt.ecs.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.Entities;
import org.junit.jupiter.api.Test;

class EntityIndexTest {
    @Test
    void anIndexIsRetiredBeforeItsGenerationsWrap() {
        EntityIndex index = new EntityIndex(false);
        long first = index.reserve();
        long entity = first;
        int owners = 0;
        for (; Entities.index(entity) == 0; entity = index.reserve()) {
            index.add(entity, 0, 0);
            index.remove(entity);
            owners++;
        }
        assertThat(owners).isEqualTo((1 << 22) - 2);
        assertThat(index.locate(first)).isEqualTo(EntityIndex.DEAD);
    }
}
