package dev.basalt.asset;

import java.nio.ByteBuffer;
import java.util.Set;

/**
 * What an {@link AssetLoader} can do while it decodes a file. Buffers are read-only and little-endian. A change to any
 * file that is read here reloads the asset.
 */
public interface LoadContext {
    /** Returns the canonical path of the file. */
    String path();

    /** Returns the file's content. */
    ByteBuffer bytes();

    /** Returns a way to read the file from its start, which the loaded value may keep and use on any thread. */
    AssetSource.Opener opener();

    /** Returns the content as text with no byte-order mark: UTF-16 if marked so, else UTF-8, else Windows-1252. */
    String text();

    /** Returns the canonical path of a file that this one names, or throws if that would leave the asset root. */
    String resolve(String reference);

    /**
     * Like {@link #resolve} for a relative URI: percent escapes are decoded, unless only the name as written exists.
     */
    String resolveUri(String uri);

    /** Returns whether there is a file at a canonical path. */
    boolean exists(String path);

    /** Reads another file by its canonical path, for data that becomes part of this asset. */
    LoadContext open(String path);

    /** Returns a handle to another file's asset, and records that this one needs it. It loads separately. */
    <P> Asset<P> dependency(Class<P> type, String path);

    /** Publishes a part of this file as an asset of its own, named {@code path#label}. */
    <P> Asset<P> part(Class<P> type, String label, P value);

    /** Publishes a file that is embedded in this one as {@code path#label}. It is decoded when it is first needed. */
    <P> Asset<P> embedded(Class<P> type, String label, ByteBuffer content);

    /** Logs a problem that does not stop the load, once. */
    void warn(String message);

    /** Returns the limits that the file must keep to. */
    AssetLimits limits();

    /** Counts bytes that are about to be decoded against {@link AssetLimits#decodedBytes}, and throws beyond it. */
    void reserve(long bytes);

    /** Returns the compressed formats that the device can sample. */
    Set<TextureFormat> textureFormats();
}
