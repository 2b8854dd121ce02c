package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Color;
import dev.basalt.camera.ActiveCamera;
import dev.basalt.ecs.World;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Measures pictures in linear light. */
final class Pixels {
    private Pixels() {}

    static Color at(Picture picture, int x, int y) {
        return Color.srgb(picture.rgb(x, y));
    }

    /** The mean of a channel over the whole picture. */
    static double mean(Picture picture, ToDoubleFunction<Color> channel) {
        return picture.pixels().stream()
                .map(Color::srgb)
                .mapToDouble(channel)
                .average()
                .orElseThrow();
    }

    /** The centre of a channel's light, in pixels from the top left corner. */
    static Vector2f centre(Picture picture, ToDoubleFunction<Color> channel) {
        Vector3d sum = new Vector3d();
        for (int y = 0; y < picture.image().getHeight(); y++) {
            for (int x = 0; x < picture.image().getWidth(); x++) {
                double light = channel.applyAsDouble(at(picture, x, y));
                sum.add(light * (x + 0.5), light * (y + 0.5), light);
            }
        }
        assertThat(sum.z).as("the light to find").isPositive();
        return new Vector2f((float) (sum.x / sum.z), (float) (sum.y / sum.z));
    }

    /** Where the active camera shows a point, in pixels. */
    static Vector2f of(World world, float x, float y, float z) {
        Vector3f screen = new Vector3f();
        assertThat(world.resource(ActiveCamera.class).worldToScreen(new Vector3f(x, y, z), screen))
                .isTrue();
        return new Vector2f(screen.x, screen.y);
    }

    static Color at(Picture picture, Vector2f place) {
        return at(picture, (int) place.x, (int) place.y);
    }
}
