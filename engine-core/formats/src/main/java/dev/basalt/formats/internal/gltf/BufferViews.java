package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Gives the bytes of buffer views. A buffer is read at its first use, so a meshopt fallback buffer never is. */
final class BufferViews {
    private final LoadContext context;
    private final Document document;
    private final Map<String, ByteBuffer> byPlace = new HashMap<>();

    BufferViews(LoadContext context, Document document) {
        this.context = context;
        this.document = document;
    }

    Json view(Json index) {
        return index.itemOf(document.root().get("bufferViews"));
    }

    ByteBuffer bytes(Json view) {
        Json compressed = view.extension("KHR_meshopt_compression");
        if (!compressed.present()) compressed = view.extension("EXT_meshopt_compression");
        if (!compressed.present()) return range(view);
        ByteBuffer decoded = byPlace.get(view.place());
        if (decoded == null) {
            decoded = Meshopt.decode(context, compressed, range(compressed));
            byPlace.put(view.place(), decoded);
        }
        return Bytes.slice(decoded, 0, decoded.limit(), view.place());
    }

    private ByteBuffer range(Json range) {
        int index = range.get("buffer").indexInto(document.root().get("buffers"));
        Json buffer = document.root().get("buffers").at(index);
        ByteBuffer whole = byPlace.computeIfAbsent(buffer.place(), place -> read(buffer, index));
        return Bytes.slice(
                whole,
                range.get("byteOffset").integer(0),
                range.get("byteLength").integer(),
                range.place());
    }

    private ByteBuffer read(Json buffer, int index) {
        Json uri = buffer.get("uri");
        ByteBuffer content = document.binary();
        String name = buffer.place();
        if (uri.present() && isData(uri)) {
            content = data(uri);
        } else if (uri.present()) {
            String reference = uri.text();
            content = buffer.locating(
                    () -> context.open(context.resolveUri(reference)).bytes());
            name += " (" + reference + ")";
        } else if (index != 0 || content == null) {
            throw buffer.error("has no uri, and is not the binary chunk of a GLB");
        }
        return Bytes.slice(content, 0, buffer.get("byteLength").integer(), name);
    }

    static boolean isData(Json uri) {
        return uri.text().regionMatches(true, 0, "data:", 0, 5);
    }

    static ByteBuffer data(Json uri) {
        String text = uri.text();
        int comma = text.indexOf(',');
        if (comma < 0) throw uri.error("is a data URI with no comma");
        boolean base64 = text.regionMatches(true, comma - 7, ";base64", 0, 7);
        String payload = text.substring(comma + 1);
        try {
            if (payload.indexOf('%') >= 0) {
                payload = URLDecoder.decode(payload.replace("+", "%2B"), StandardCharsets.ISO_8859_1);
            }
            if (!base64) return ByteBuffer.wrap(payload.getBytes(StandardCharsets.ISO_8859_1));
            return ByteBuffer.wrap(Base64.getDecoder()
                    .decode(payload.replace("\r", "").replace("\n", "").strip()));
        } catch (IllegalArgumentException e) {
            throw uri.error("is a damaged data URI: " + e.getMessage());
        }
    }
}
