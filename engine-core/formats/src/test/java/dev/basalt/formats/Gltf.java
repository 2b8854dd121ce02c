package dev.basalt.formats;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes glTF files for tests. JSON is given with single quotes. */
final class Gltf {
    static final int BYTE = 5120;
    static final int UBYTE = 5121;
    static final int SHORT = 5122;
    static final int USHORT = 5123;
    static final int UINT = 5125;
    static final int FLOAT = 5126;
    static final float[] TRIANGLE = {0, 0, 0, 1, 0, 0, 0, 1, 0};

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private final Out binary = new Out();
    private final Map<String, List<String>> lists = new LinkedHashMap<>();
    private final Map<String, String> properties = new LinkedHashMap<>(Map.of("asset", "{'version':'2.0'}"));

    /** A file whose accessor 0 is a right triangle, and whose mesh 0 is that with any further properties. */
    static Gltf triangle(String primitiveProperties) {
        var gltf = new Gltf();
        gltf.floats("VEC3", TRIANGLE);
        return gltf.primitive("'attributes':{'POSITION':0}" + primitiveProperties);
    }

    int add(String list, String item) {
        List<String> items = lists.computeIfAbsent(list, key -> new ArrayList<>());
        items.add(item);
        return items.size() - 1;
    }

    Gltf set(String name, String json) {
        properties.put(name, json);
        return this;
    }

    Gltf primitive(String content) {
        add("meshes", "{'primitives':[{" + content + "}]}");
        return this;
    }

    /** Appends data to the buffer, and returns the properties that locate it. */
    String range(Out data) {
        int offset = binary.align(0).size();
        binary.raw(data.bytes());
        return "'buffer':0,'byteOffset':" + offset + ",'byteLength':" + data.size();
    }

    int view(Out data, String more) {
        return add("bufferViews", "{" + range(data) + more + "}");
    }

    int accessor(String type, int component, int count, String more) {
        return add(
                "accessors", "{'type':'" + type + "','componentType':" + component + ",'count':" + count + more + "}");
    }

    int accessor(String type, int component, int count, Out data, String more) {
        return accessor(type, component, count, ",'bufferView':" + view(data, "") + more);
    }

    int floats(String type, float... values) {
        return accessor(type, FLOAT, values.length / WIDTHS.get(type), new Out().f32(values), "");
    }

    int indices(int... values) {
        return accessor("SCALAR", USHORT, values.length, new Out().u16(values), "");
    }

    byte[] buffer() {
        return binary.bytes();
    }

    String embedded() {
        return json(",'uri':'data:application/octet-stream;base64,"
                + Base64.getEncoder().encodeToString(buffer()) + "'");
    }

    String external(String uri) {
        return json(",'uri':'" + uri + "'");
    }

    byte[] glb() {
        Out text = new Out().raw(json("").getBytes(StandardCharsets.UTF_8)).align(' ');
        binary.align(0);
        return new Out()
                .text("glTF")
                .u32(2, 28 + text.size() + binary.size(), text.size())
                .text("JSON")
                .raw(text.bytes())
                .u32(binary.size())
                .text("BIN\0")
                .raw(buffer())
                .bytes();
    }

    private String json(String bufferProperties) {
        var all = new LinkedHashMap<String, String>();
        all.put("buffers", "[{'byteLength':" + binary.size() + bufferProperties + "},{'byteLength':4096}]");
        lists.forEach((name, items) -> all.put(name, "[" + String.join(",", items) + "]"));
        all.putAll(properties);
        return all.entrySet().stream()
                .map(entry -> "'" + entry.getKey() + "': " + entry.getValue())
                .collect(Collectors.joining(",\n ", "{\n ", "\n}\n"))
                .replace('\'', '"');
    }
}
