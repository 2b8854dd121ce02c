package dev.basalt.render.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Materials;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.Meshes;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import dev.basalt.asset.TextureFormat;
import dev.basalt.graphics.Ambient;
import dev.basalt.graphics.Feature;
import dev.basalt.graphics.GraphicsSettings;
import dev.basalt.graphics.Mesh;
import dev.basalt.render.vulkan.internal.device.Closer;
import dev.basalt.render.vulkan.internal.device.DiskCache;
import dev.basalt.render.vulkan.internal.device.Frames;
import dev.basalt.render.vulkan.internal.device.Gpu;
import dev.basalt.render.vulkan.internal.device.Pipelines;
import dev.basalt.render.vulkan.internal.residency.Residency;
import dev.basalt.render.vulkan.internal.scene.SceneRenderer;
import dev.basalt.render.vulkan.internal.scene.Screenshot;
import dev.basalt.render.vulkan.internal.view.Scene;
import dev.basalt.transform.Transform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

class ResidencyTest extends StudioTest {
    /** A 64 by 64 texture with its mips. */
    private static final long TEXTURE_BYTES = 4 * (4096 + 1024 + 256 + 64 + 16 + 4 + 1);

    private static TextureData plain(Color color) {
        return TextureData.of(64, 64, (x, y) -> color);
    }

    private Mesh showing(Asset<TextureData> texture) {
        TextureBinding binding = TextureBinding.of(texture).sampler(Sampler.PIXELATED);
        return Mesh.of(
                Meshes.QUAD,
                add(Material.builder()
                        .unlit(true)
                        .texture(Material.Slot.BASE_COLOR, binding)
                        .build()));
    }

    @Test
    void aReloadReplacesTheCopyAndFreesTheOldOne() {
        Asset<TextureData> texture = assets.add("paint", plain(Color.RED));
        world.spawn(placed(0, 0, 0, 2, 2, 2), showing(texture));
        shoot().showsInMiddle(Color.RED);
        long resident = stats.residentBytes();
        shoot();
        assertThat(stats.uploadedBytes()).isZero();

        assets.add("paint", plain(Color.GREEN));

        shoot().showsInMiddle(Color.GREEN);
        assertThat(stats.uploadedBytes()).isEqualTo(4 * 64 * 64);
        assertThat(stats.residentBytes()).isEqualTo(resident);
    }

    @Test
    void aReloadedMeshIsCulledByItsNewBoxAndAReloadedMaterialShows() {
        Asset<MeshData> mesh = assets.add(
                "shape", MeshData.builder(50, 0, 0, 51, 0, 0, 50, 1, 0).build());
        world.spawn(Transform.at(0, 0, 0), Mesh.of(mesh, assets.add("skin", Material.unlit(Color.RED))));
        shoot().showsInMiddle(BACKGROUND);

        assets.add("shape", assets.load(Meshes.QUAD));
        shoot().showsInMiddle(Color.RED);

        assets.add("skin", Material.unlit(Color.GREEN));
        shoot().showsInMiddle(Color.GREEN);
    }

    @Test
    void overTheBudgetWhatWasDrawnLongestAgoGoesFirst() {
        List<Color> colors = List.of(Color.RED, Color.GREEN, Color.BLUE);
        List<Mesh> looks =
                colors.stream().map(color -> showing(add(plain(color)))).toList();
        long budget = 2 * TEXTURE_BYTES + 1000;
        assets.vramBudget(budget);
        long quad = quad(Material.DEFAULT);

        List<Boolean> uploaded = new ArrayList<>();
        for (int look : new int[] {0, 1, 0, 2, 0, 1}) {
            world.insert(quad, looks.get(look));
            shoot().showsInMiddle(colors.get(look));
            assertThat(stats.residentBytes()).isLessThanOrEqualTo(budget);
            uploaded.add(stats.uploadedBytes() > 0);
        }

        assertThat(uploaded).containsExactly(true, true, false, true, false, true);
    }

    @Test
    void theCopiesOfRemovedAssetsAreFreedWithinTheBudgetToo() {
        settings.set(Feature.LEVELS_OF_DETAIL, true);
        for (int i = 0; i < 4; i++) {
            Asset<MeshData> mesh = add(assets.load(Meshes.SPHERE));
            long entity = world.spawn(new Transform(), Mesh.of(mesh, Materials.UNLIT));
            shoot().showsInMiddle(Color.WHITE);
            world.despawn(entity);
            assets.remove(mesh);
        }
        shoot();
        assertThat(stats.residentBytes()).isZero();
    }

    @Test
    void whatOneFrameDrawsStaysEvenOverTheBudget() {
        assets.vramBudget(1);
        long quad = world.spawn(placed(0, 0, 0, 2, 2, 2), showing(add(plain(Color.RED))));
        shoot();
        shoot().showsInMiddle(Color.RED);
        assertThat(stats.uploadedBytes()).isZero();

        world.despawn(quad);
        shoot();
        assertThat(stats.residentBytes()).isZero();
    }

    @Test
    void aMissingTextureOrMeshShowsMagentaUntilItAppears() {
        environment.ambient(Ambient.uniform(Color.WHITE));
        long quad = world.spawn(placed(0, 0, 0, 2, 2, 2), showing(Asset.texture("late.png")));
        assertThat(magentaPixels()).isGreaterThan(SIZE);

        assets.add("late.png", plain(Color.GREEN));
        shoot().showsInMiddle(Color.GREEN);

        world.insert(quad, Mesh.of(Asset.of(MeshData.class, "missing.glb#mesh/0")));
        assertThat(magentaPixels()).isGreaterThan(SIZE);
    }

    private long magentaPixels() {
        return shoot().pixels().stream()
                .filter(rgb -> rgb >> 16 > 200 && (rgb >> 8 & 0xff) < 100 && (rgb & 0xff) > 200)
                .count();
    }

    @Test
    void aCompressedFormatThatIsReportedIsDrawn() {
        assertThat(assets.textureFormats()).isNotEmpty().allMatch(TextureFormat::compressed);
        Assumptions.assumeTrue(assets.textureFormats().contains(TextureFormat.BC1_RGB), "The device has no BC formats");
        // Each block's first colour is pure green in RGB565, and every texel picks it. The sides are not whole blocks.
        ByteBuffer blocks = ByteBuffer.allocate(4 * 8).order(ByteOrder.LITTLE_ENDIAN);
        for (int block = 0; block < 4; block++) blocks.putShort(8 * block, (short) 0x07e0);
        TextureData green =
                TextureData.of(TextureFormat.BC1_RGB, new TextureData.Shape(6, 5, 1, 1, 1), List.of(blocks));
        world.spawn(placed(0, 0, 0, 2, 2, 2), showing(add(green)));

        assertThat(shoot().count(Color.GREEN)).isEqualTo(SIZE * SIZE);
    }

    @Test
    void aTextureTooLargeForTheDeviceShowsMagenta() {
        int width = backend().gpu().maxImageSize + 1;
        world.spawn(placed(0, 0, 0, 2, 2, 2), showing(add(TextureData.rgba8(width, 1, new byte[4 * width]))));

        shoot().showsInMiddle(Color.MAGENTA);
    }

    @Test
    void aWindowsUploadsKeepToTheAllowanceAndEndInTheSamePicture() {
        Random random = new Random(3);
        float[] positions = new float[9 * 10_000];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = i < 9 ? random.nextFloat() : positions[i - 9] + (random.nextFloat() - 0.5f) / 50;
        }
        world.spawn(
                Transform.at(-0.5f, -0.5f, 1),
                Mesh.of(
                        add(MeshData.builder(positions).build()),
                        add(Material.builder().unlit(true).doubleSided(true).build())));
        world.spawn(
                placed(0, 0, 0, 2, 2, 2),
                showing(add(TextureData.of(700, 500, (x, y) -> Color.srgb(random.nextInt())))));
        Picture atOnce = shoot();
        long total = stats.uploadedBytes();
        long allowance = GraphicsSettings.MIN_UPLOAD_BYTES + 1;
        settings.uploadBytesPerFrame(allowance);

        Gpu gpu = backend().gpu();
        List<Long> uploads = new ArrayList<>();
        try (Closer owned = new Closer()) {
            Pipelines pipelines = owned.add(
                    new Pipelines(gpu, new DiskCache(app.info().cacheFolder().resolve("shaders"))));
            Frames frames = owned.add(new Frames(gpu));
            Residency residency = owned.add(new Residency(gpu, frames, assets));
            SceneRenderer paced = owned.add(new SceneRenderer(gpu, frames, pipelines, residency, new Scene(world)));
            owned.onClose(gpu::waitIdle);
            do {
                paced.draw(false, false);
                frames.submit();
                uploads.add(residency.uploadedBytes());
            } while (residency.cutShort() && uploads.size() < 100);
            Screenshot.save(gpu, frames, paced.picture(), folder.resolve("paced.png"));
        }

        assertThat(uploads).allMatch(bytes -> bytes <= allowance).hasSizeBetween(9, 11);
        assertThat(uploads.stream().mapToLong(Long::longValue).sum()).isEqualTo(total);
        assertThat(Picture.read(folder.resolve("paced.png")).pixels()).isEqualTo(atOnce.pixels());
    }
}
