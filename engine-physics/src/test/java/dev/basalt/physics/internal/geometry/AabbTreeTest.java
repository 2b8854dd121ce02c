package dev.basalt.physics.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.ecs.spi.StateBuffer;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AabbTreeTest {
    private static float[] box(Random random) {
        float[] box = new float[6];
        Boxes.around(
                random.nextFloat(20),
                random.nextFloat(20),
                random.nextFloat(20),
                random.nextFloat(2),
                random.nextFloat(2),
                random.nextFloat(2),
                box,
                0);
        return box;
    }

    @Test
    void agreesWithAListThroughChangesAndRestores() {
        Random random = new Random(1);
        AabbTree tree = new AabbTree();
        float[][] boxes = new float[300][];
        int[] proxies = new int[300];
        for (int step = 0; step < 4000; step++) {
            int i = random.nextInt(300);
            if (boxes[i] == null) {
                boxes[i] = box(random);
                proxies[i] = tree.insert(boxes[i], 0, i);
            } else if (random.nextInt(3) == 0) {
                tree.remove(proxies[i]);
                boxes[i] = null;
            } else {
                boxes[i] = box(random);
                tree.move(proxies[i], boxes[i], 0);
            }
            if (step % 100 == 0) {
                StateBuffer state = new StateBuffer();
                tree.save(state);
                tree = new AabbTree();
                tree.load(state.rewind());
            }
            float[] region = box(random);
            IntArrayList found = new IntArrayList();
            tree.query(region, 0, found);
            assertThat(found.intStream().sorted().toArray())
                    .isEqualTo(IntStream.range(0, 300)
                            .filter(k -> boxes[k] != null && Boxes.overlap(boxes[k], 0, region, 0))
                            .toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 1})
    void staysShallowForEqualBoxesAndForARow(float step) {
        AabbTree tree = new AabbTree();
        float[] box = new float[6];
        for (int i = 0; i < 4096; i++) {
            Boxes.around(i * step, 0, 0, 0.5f, 0.5f, 0.5f, box, 0);
            tree.insert(box, 0, i);
        }
        assertThat(tree.height()).isLessThan(30);
    }
}
