package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;

import dev.basalt.app.App;
import dev.basalt.app.BasaltException;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.camera.RenderTarget;
import dev.basalt.ecs.World;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.graphics.MorphWeights;
import dev.basalt.graphics.Quality;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.ValidationLog;
import dev.basalt.transform.Transform;
import dev.basalt.window.Window;
import java.lang.reflect.Field;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;

class FaultTest {
    @BeforeAll
    static void needsVulkan() {
        Needs.vulkan();
    }

    @AfterEach
    void liftTheLimit() {
        System.clearProperty(Gpu.MEMORY_PROPERTY);
    }

    private static App start() {
        return App.start(
                app -> app.world().resource(GraphicsSettings.class).quality(Quality.MINIMAL),
                LaunchOptions.of(LaunchOptions.Mode.OFFSCREEN).size(32, 32).validate(true));
    }

    /** Each kind of thing that takes device memory grows until the allocator refuses it. */
    @ParameterizedTest
    @ValueSource(strings = {"instances", "mesh", "picture", "render target", "pose"})
    void exhaustedMemoryEndsInItsMessageAndLeaksNothing(String hog) {
        System.setProperty(Gpu.MEMORY_PROPERTY, "16");
        ValidationLog log;
        try (App app = start()) {
            log = app.world().resource(Backend.class).validation();
            app.world().spawn(new Transform(), new Mesh());
            app.frame();
            assertThatThrownBy(() -> {
                        for (int size = 1 << 14; size < 1 << 26; size *= 2) {
                            grow(app.world(), hog, size);
                            app.frame();
                        }
                    })
                    .cause()
                    .isInstanceOf(BasaltException.class)
                    .hasMessageContaining("the graphics device is out of memory");
        }
        assertThat(log.count()).isZero();
    }

    private static void grow(World world, String hog, int size) {
        AssetManager assets = world.resource(AssetManager.class);
        int side = 4 * (int) Math.sqrt(size);
        switch (hog) {
            case "instances" -> world.spawnBatch(size, Transform.at(0, 0, 500), new Mesh());
            case "picture" -> world.resource(Window.class).size(side, side);
            case "render target" -> world.spawn(new RenderTarget(Asset.texture("target" + size), side, side));
            default -> {
                float[] positions = new float[3 * (hog.equals("mesh") ? 4 * size : 30_000)];
                MeshData.Builder points = MeshData.builder(positions)
                        .topology(MeshData.Topology.POINTS)
                        .indices(0);
                Mesh mesh = Mesh.of(assets.add("points" + size, points.build()));
                if (hog.equals("mesh")) world.spawn(new Transform(), mesh);
                else world.spawnBatch(size >> 12, new Transform(), mesh, new MorphWeights());
            }
        }
    }

    @Test
    void aLimitThatIsNoNumberIsRefused() {
        System.setProperty(Gpu.MEMORY_PROPERTY, "2 GB");
        assertThatThrownBy(FaultTest::start).hasMessageContainingAll("BASALT_GPU_MEMORY", "'2 GB'");
    }

    /** No driver can be made to lose its device, so one of its functions is replaced by one that says so. */
    @ParameterizedTest
    @ValueSource(strings = {"vkQueueSubmit2", "vkWaitForFences"})
    void aLostDeviceEndsInItsMessageAndLeaksNothing(String function) throws ReflectiveOperationException {
        ValidationLog log;
        try (var lost = VkDebugUtilsMessengerCallbackEXT.create((a, b, c, d) -> VK_ERROR_DEVICE_LOST);
                App app = start()) {
            Backend backend = app.world().resource(Backend.class);
            log = backend.validation();
            app.world().spawn(new Transform(), new Mesh());
            app.frame();
            Field pointer = VKCapabilitiesDevice.class.getField(function);
            pointer.setAccessible(true);
            pointer.setLong(backend.gpu().device.getCapabilities(), lost.address());
            assertThatThrownBy(app::frame)
                    .cause()
                    .isInstanceOf(BasaltException.class)
                    .hasMessageContaining("the graphics device was lost");
        }
        assertThat(log.count()).isZero();
    }
}
