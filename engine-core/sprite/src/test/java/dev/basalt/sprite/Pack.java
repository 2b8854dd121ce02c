package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.TextureData;
import dev.basalt.formats.Inspection;
import java.io.ByteArrayInputStream;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Files in memory, and a manager that loads them. */
final class Pack implements AutoCloseable {
    final AssetManager assets;
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    Pack() {
        this(new AssetManager());
    }

    Pack(AssetManager assets) {
        this.assets = assets;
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

    Asset<SpriteSheet> add(Ase file) {
        String path = "sprite" + files.size() + ".aseprite";
        put(path, file.bytes());
        return SpriteSheet.asset(path);
    }

    SpriteSheet sheet(Ase file) {
        return assets.load(add(file));
    }

    int[] pixels(Ase file, int frame) {
        return pixels(sheet(file).flatten(frame, assets));
    }

    /** As 0xRRGGBBAA, and 0 wherever nothing shows. */
    static int[] pixels(TextureData image) {
        IntBuffer stored = image.toRgba8().level(0).order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        return IntStream.range(0, stored.limit())
                .map(stored::get)
                .map(pixel -> (pixel & 0xff) == 0 ? 0 : pixel)
                .toArray();
    }

    void refuses(String extension, byte[] content, String... words) {
        String path = "bad" + files.size() + "." + extension;
        put(path, content);
        assertThatThrownBy(() -> Inspection.of(assets, path))
                .isInstanceOf(BasaltException.class)
                .hasMessageStartingWith(path)
                .hasMessageNotContaining("its loader failed")
                .hasMessageContainingAll(words);
    }

    @Override
    public void close() {
        assets.close();
    }
}
