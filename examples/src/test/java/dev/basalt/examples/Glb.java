package dev.basalt.examples;

import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Assembles a binary glTF file. JSON is written here with single quotes. */
public final class Glb {
    public static final int BYTES = 5121;
    public static final int SHORTS = 5123;
    public static final int FLOATS = 5126;

    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final Map<String, List<String>> lists = new LinkedHashMap<>();

    /** Appends to a top-level list, such as "nodes", and returns the item's index. */
    public int add(String list, String item) {
        List<String> items = lists.computeIfAbsent(list, unused -> new ArrayList<>());
        items.add(item);
        return items.size() - 1;
    }

    /** Adds an accessor of numbers in groups of {@code width}, and returns its index. */
    public int accessor(int componentType, int width, float[] values, String moreProperties) {
        ByteBuffer data = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        for (float value : values) {
            switch (componentType) {
                case BYTES -> data.put((byte) value);
                case SHORTS -> data.putShort((short) value);
                default -> data.putFloat(value);
            }
        }
        int view = add(
                "bufferViews", "{'buffer':0,'byteOffset':" + binary.size() + ",'byteLength':" + data.position() + "}");
        binary.write(data.array(), 0, (data.position() + 3) & ~3);
        String type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
        return add(
                "accessors",
                "{'bufferView':" + view + ",'componentType':" + componentType + ",'type':'" + type + "','count':"
                        + values.length / width + moreProperties + "}");
    }

    /** Adds an accessor of floats with their bounds, as positions and key times need. */
    public int bounded(int width, float[] values) {
        float[] least = Arrays.copyOf(values, width), most = least.clone();
        for (int i = 0; i < values.length; i++) {
            least[i % width] = Math.min(least[i % width], values[i]);
            most[i % width] = Math.max(most[i % width], values[i]);
        }
        return accessor(FLOATS, width, values, ",'min':" + numbers(least) + ",'max':" + numbers(most));
    }

    /** Writes nine digits, which give back the same float, and which every JDK writes alike. */
    public static String numbers(float... values) {
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (float value : values) {
            list.add(new BigDecimal(value, new MathContext(9))
                    .stripTrailingZeros()
                    .toPlainString());
        }
        return list.toString();
    }

    /** Returns the file, with these top-level properties beside the lists. */
    public byte[] bytes(String properties) {
        StringBuilder json = new StringBuilder("{'asset':{'version':'2.0'}," + properties);
        lists.forEach((name, items) -> json.append(",'" + name + "':[" + String.join(",", items) + "]"));
        json.append(",'buffers':[{'byteLength':" + binary.size() + "}]}");
        json.append(" ".repeat(-json.length() & 3));
        byte[] text = json.toString().replace('\'', '"').getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + binary.size()).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0x46546c67).putInt(2).putInt(file.capacity());
        file.putInt(text.length).putInt(0x4e4f534a).put(text);
        return file.putInt(binary.size())
                .putInt(0x004e4942)
                .put(binary.toByteArray())
                .array();
    }
}
