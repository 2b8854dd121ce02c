package dev.basalt.graphics.internal.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuadsTest {
    private record Added(int number, int layer, float depth, int order, int entity, int texture) {}

    @Test
    void sortsAndBatchesLikeANaiveModel() {
        var random = new Random(3);
        var quads = new Quads();
        var quad = new Quad();
        float[] depths = {-1e9f, -2.5f, 0f, 1e-20f, 3, 3.0000002f, Float.POSITIVE_INFINITY};
        for (int round = 0; round < 60; round++) {
            quads.clear();
            List<Added> model = new ArrayList<>();
            for (int i = 0; i < round * 7; i++) {
                var added = new Added(
                        i,
                        (random.nextInt(3) - 1) * 30_000,
                        depths[random.nextInt(1 + round % depths.length)],
                        random.nextInt(3) - 1,
                        random.nextInt(5) << (round % 20),
                        random.nextInt(1 + round % 3));
                model.add(added);
                quad.texture = Asset.texture("t" + added.texture);
                quad.x = i;
                quad.layer = added.layer;
                quad.depth = added.depth == 0 && random.nextBoolean() ? -0f : added.depth;
                quad.order = added.order;
                quad.entity = added.entity;
                quads.add(quad);
            }
            model.sort(Comparator.comparingInt(Added::layer)
                    .thenComparingDouble(added -> -added.depth)
                    .thenComparingInt(Added::order)
                    .thenComparingInt(Added::entity));
            quads.finish();
            int batch = -1;
            for (int i = 0; i < model.size(); i++) {
                assertThat(Float.intBitsToFloat(quads.words()[i * Quads.WORDS])).isEqualTo(model.get(i).number);
                if (i > 0 && model.get(i - 1).texture == model.get(i).texture) continue;
                assertThat(quads.batchStart(++batch)).isEqualTo(i);
                assertThat(quads.look(quads.batchLook(batch)).texture().path()).isEqualTo("t" + model.get(i).texture);
            }
            assertThat(quads.batchCount()).isEqualTo(batch + 1);
        }
    }
}
