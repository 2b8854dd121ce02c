package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.Material;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.TextureData;
import java.io.ByteArrayInputStream;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Files in memory, and a manager that loads them. */
final class Pack implements AutoCloseable {
    final AssetManager assets = new AssetManager();

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    Pack() {
        assets.mount(path -> Optional.ofNullable(files.get(path))
                .map(bytes -> new AssetSource.File(
                        path, bytes.length, Arrays.hashCode(bytes), () -> new ByteArrayInputStream(bytes))));
    }

    Pack put(String path, byte[] content) {
        files.put(path, content);
        return this;
    }

    Pack put(String path, String text) {
        return put(path, text.getBytes(StandardCharsets.UTF_8));
    }

    ModelData model(String path) {
        return assets.load(Asset.model(path));
    }

    ModelData model(Gltf gltf) {
        String path = "model" + files.size() + ".glb";
        return put(path, gltf.glb()).model(path);
    }

    /** The image's file has no extension, so it is recognised by its content. */
    TextureData texture(byte[] content) {
        String path = "image" + files.size();
        return put(path, content).assets.load(Asset.texture(path));
    }

    MeshData mesh(ModelData model) {
        return assets.load(model.meshes().get(0).primitives().get(0).geometry());
    }

    MeshData mesh(Gltf gltf) {
        return mesh(model(gltf));
    }

    Material material(ModelData model) {
        return assets.load(model.meshes().get(0).primitives().get(0).material());
    }

    /** Asserts that a file is refused with a message that names it and holds these words. */
    void refuses(String extension, byte[] content, String... words) {
        String path = "bad" + files.size() + "." + extension;
        put(path, content);
        assertThatThrownBy(() -> Inspection.of(assets, path))
                .isInstanceOf(BasaltException.class)
                .hasMessageStartingWith(path)
                .hasMessageNotContaining("its loader failed")
                .message()
                .contains(words.length == 0 ? new String[] {": "} : words);
    }

    void refuses(Gltf gltf, String... words) {
        refuses("glb", gltf.glb(), words);
    }

    static float[] array(FloatBuffer buffer) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    static int[] array(IntBuffer buffer) {
        int[] values = new int[buffer.remaining()];
        buffer.get(values);
        return values;
    }

    static float[] texel(TextureData image, int x, int y) {
        return new float[] {
            image.channel(x, y, 0), image.channel(x, y, 1), image.channel(x, y, 2), image.channel(x, y, 3)
        };
    }

    @Override
    public void close() {
        assets.close();
    }
}
