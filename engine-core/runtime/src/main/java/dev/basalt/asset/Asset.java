package dev.basalt.asset;

import dev.basalt.asset.internal.AssetPaths;
import dev.basalt.audio.SoundData;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.scene.SceneData;
import org.jspecify.annotations.Nullable;

/**
 * Names an asset and its type. A handle holds no data, so it can be a constant or a component's field; an {@link
 * AssetManager} turns it into the data.
 *
 * <p>A path is relative to the asset root: {@code models/hero.glb}. What follows {@code #} names a part of a file:
 * {@code models/hero.glb#material/0}. A {@code #} in a file's own name is written {@code %23}. Paths are made
 * canonical, so {@code a\b/../c.png} and {@code a/c.png} are one asset.
 *
 * @param <T> the type of the loaded data
 */
public final class Asset<T> implements Handle {
    private final Class<T> type;
    private final String path;
    private final long id;

    private Asset(Class<T> type, String path) {
        this.type = type;
        this.path = path;
        this.id = AssetPaths.hash(path);
    }

    /**
     * Returns a handle to an asset of any type.
     *
     * @throws dev.basalt.app.BasaltException if the path would leave the asset root
     */
    public static <T> Asset<T> of(Class<T> type, String path) {
        return new Asset<>(type, AssetPaths.canonical(path));
    }

    /** Returns a handle to a glTF, GLB or OBJ file. */
    public static Asset<ModelData> model(String path) {
        return of(ModelData.class, path);
    }

    /** Returns a handle to a PNG, JPEG, Radiance HDR or KTX2 file. */
    public static Asset<TextureData> texture(String path) {
        return of(TextureData.class, path);
    }

    /** Returns a handle to a GLSL file. */
    public static Asset<ShaderSource> shader(String path) {
        return of(ShaderSource.class, path);
    }

    /** Returns a handle to a WAV, Ogg Vorbis or Opus file. */
    public static Asset<SoundData> sound(String path) {
        return of(SoundData.class, path);
    }

    /** Returns a handle to a scene or a prefab. */
    public static Asset<SceneData> scene(String path) {
        return of(SceneData.class, path);
    }

    /** Returns the type of the loaded data. */
    public Class<T> type() {
        return type;
    }

    @Override
    public String path() {
        return path;
    }

    @Override
    public long id() {
        return id;
    }

    /** Returns the path of the file that holds this asset, which is the path up to any {@code #}. */
    public String file() {
        return AssetPaths.file(path);
    }

    /** Returns a handle to a labelled part of the same file. */
    public <P> Asset<P> part(Class<P> partType, String label) {
        return new Asset<>(partType, file() + '#' + label);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Asset<?> that && id == that.id && path.equals(that.path);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(id);
    }

    @Override
    public String toString() {
        return path;
    }
}
