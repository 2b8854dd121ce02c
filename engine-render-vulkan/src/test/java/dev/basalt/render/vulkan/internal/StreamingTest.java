package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.camera.Camera;
import dev.basalt.graphics.Mesh;
import dev.basalt.transform.Transform;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StreamingTest extends StudioTest {
    private static final List<Color> BY_LEVEL =
            List.of(Color.RED, Color.GREEN, Color.BLUE, Color.YELLOW, Color.MAGENTA);

    private static long bytes(int side) {
        return side == 0 ? 0 : 4L * side * side + bytes(side / 2);
    }

    /** 512 a side, with a colour for each stored mip. */
    private static TextureData levelled() {
        List<ByteBuffer> levels = IntStream.range(0, 10)
                .mapToObj(level -> TextureData.of(
                                512 >> level, 512 >> level, (x, y) -> BY_LEVEL.get(Math.min(level, 4)))
                        .level(0))
                .toList();
        return TextureData.of(TextureFormat.RGBA8, TextureData.Shape.of(512, 512), levels);
    }

    private long show(TextureData texture, float x, float size) {
        Material material = Material.builder()
                .unlit(true)
                .texture(Material.Slot.BASE_COLOR, add(texture))
                .build();
        return world.spawn(placed(x, 0, 0, size, size, 1), Mesh.of(Meshes.QUAD, add(material)));
    }

    @Test
    void storedMipsArriveAsTheCameraNeedsThemAndLeaveWhenRoomIsShort() {
        show(levelled(), 0, 2);
        shoot().showsInMiddle(BY_LEVEL.get(3));
        assertThat(stats.textureBytes()).as("64 pixels, and a level to spare").isEqualTo(bytes(128));

        world.insert(camera, Camera.orthographic(0.25f));
        shoot().showsInMiddle(BY_LEVEL.get(0));
        assertThat(stats.textureBytes()).isEqualTo(bytes(512));

        assets.vramBudget(bytes(256) + 1000);
        shoot().showsInMiddle(BY_LEVEL.get(1));
        assertThat(stats.textureBytes()).isEqualTo(bytes(256));
        assertThat(stats.uploadedBytes())
                .as("the device copies the levels that stay")
                .isZero();

        assets.vramBudget(Long.MAX_VALUE);
        shoot().showsInMiddle(BY_LEVEL.get(0));
    }

    @Test
    void residentBytesStayUnderTheBudgetWhateverIsInViewAndThenSettle() {
        long budget = 300_000;
        assets.vramBudget(budget);
        // In linear light a fine chequer averages to a half, at any mip.
        for (int i = 0; i < 8; i++) {
            show(
                    i % 2 == 0
                            ? TextureData.of(512, 512, (x, y) -> (x + y) % 2 == 0 ? Color.WHITE : Color.BLACK)
                            : levelled(),
                    2 * i,
                    2);
        }
        Random random = new Random(2);
        for (int step = 0; step < 25; step++) {
            int target = 2 * random.nextInt(4);
            world.insert(
                    camera,
                    Transform.at(2 * target, 0, CAMERA_Z),
                    Camera.orthographic(0.1f * (1 << random.nextInt(9))));
            Picture picture = shoot();
            assertThat(stats.residentBytes()).isPositive().isLessThanOrEqualTo(budget);
            picture.showsInMiddle(new Color(0.5f, 0.5f, 0.5f, 1));
            shoot();
            shoot();
            shoot();
            assertThat(stats.uploadedBytes()).as("step %d", step).isZero();
        }
    }
}
