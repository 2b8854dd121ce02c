package dev.basalt.formats.internal.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** A glTF file's JSON, and the binary chunk if it is a GLB. */
record Document(Json root, @Nullable ByteBuffer binary) {
    private static final String MAGIC = "glTF";
    static final int JSON_CHUNK = 0x4e4f534a;
    static final int BINARY_CHUNK = 0x004e4942;
    private static final int MAX_NESTING = 256;
    private static final long MAX_TOKENS = 200_000_000;

    // Data URIs exceed Jackson's usual limit on strings. NaN is let in so that the error can name its property.
    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(MAX_NESTING)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .build());

    static boolean recognizes(ByteBuffer content) {
        if (Bytes.startsWith(content, MAGIC)) return true;
        try (JsonParser parser = MAPPER.createParser(new ByteBufferBackedInputStream(content))) {
            if (parser.nextToken() != JsonToken.START_OBJECT) return false;
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_OBJECT && name.equals("asset")) return true;
                parser.skipChildren();
            }
            return false;
        } catch (IOException notJson) {
            return false;
        }
    }

    static Document read(LoadContext context) {
        ByteBuffer file = context.bytes();
        if (!Bytes.startsWith(file, MAGIC)) return new Document(parse(context.text()), null);
        ByteBuffer header = Bytes.slice(file, 0, 12, "the GLB header");
        if (header.getInt(4) != 2) {
            throw new BasaltException("is GLB version " + header.getInt(4) + "; export it again as glTF 2.0");
        }
        file = Bytes.slice(file, 0, Bytes.uint32(header, 8), "the GLB");
        Json root = null;
        ByteBuffer binary = null;
        for (long at = 12; at < file.limit() && binary == null; ) {
            ByteBuffer chunkHeader = Bytes.slice(file, at, 8, "a GLB chunk's header");
            ByteBuffer chunk = Bytes.slice(file, at + 8, Bytes.uint32(chunkHeader, 0), "a GLB chunk");
            at += 8L + chunk.limit();
            if (root == null) {
                if (chunkHeader.getInt(4) != JSON_CHUNK) break;
                root = parse(StandardCharsets.UTF_8.decode(chunk).toString().replaceFirst("^\ufeff", ""));
            } else if (chunkHeader.getInt(4) == BINARY_CHUNK) {
                binary = chunk;
            }
        }
        if (root == null) throw new BasaltException("the GLB does not start with a JSON chunk");
        return new Document(root, binary);
    }

    private static Json parse(String text) {
        try {
            JsonNode tree = MAPPER.readTree(text);
            if (!tree.isObject()) throw new BasaltException("is not glTF: it holds no JSON object");
            return new Json(tree, "");
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            String reason = e.getOriginalMessage().replaceAll("(?s) \\(start marker.*|, from `.*`", "");
            throw new BasaltException("is not valid JSON" + place + ": " + reason.replace('\n', ' '));
        }
    }
}
