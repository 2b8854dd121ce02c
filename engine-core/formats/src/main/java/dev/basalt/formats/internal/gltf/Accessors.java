package dev.basalt.formats.internal.gltf;

import dev.basalt.asset.LoadContext;
import dev.basalt.formats.internal.Bytes;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Decodes accessors of any layout into tightly packed arrays. Floats are decoded once, so callers must not write them. */
final class Accessors {
    private final LoadContext context;
    private final Json accessors;
    private final BufferViews views;
    private final Map<String, float[]> decoded = new HashMap<>();

    Accessors(LoadContext context, Json root, BufferViews views) {
        this.context = context;
        this.accessors = root.get("accessors");
        this.views = views;
    }

    /** Returns the accessor that an index refers to, having checked that its type is one of these. */
    Json find(Json index, String... types) {
        Json accessor = index.itemOf(accessors);
        String type = accessor.get("type").text();
        for (String allowed : types) {
            if (allowed.equals(type)) return accessor;
        }
        throw index.error("needs an accessor of type " + String.join(" or ", types) + ", but " + accessor.place()
                + " is " + type);
    }

    static int width(Json accessor) {
        return switch (accessor.get("type").text()) {
            case "SCALAR" -> 1;
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> throw accessor.get("type").unknown();
        };
    }

    float[] floats(Json index, String... types) {
        Json accessor = find(index, types);
        return decoded.computeIfAbsent(accessor.place(), place -> toFloats(accessor));
    }

    private float[] toFloats(Json accessor) {
        Component component = Component.of(accessor);
        boolean normalized = accessor.get("normalized").flag();
        int[] raw = raw(accessor, component);
        float[] values = new float[raw.length];
        for (int i = 0; i < raw.length; i++) {
            values[i] = component.toFloat(raw[i], normalized);
            if (!Float.isFinite(values[i])) {
                throw accessor.error("holds " + values[i] + " in element " + i / width(accessor));
            }
        }
        return values;
    }

    int[] indices(Json index) {
        Json accessor = find(index, "SCALAR");
        Component component = Component.of(accessor);
        if (component == Component.FLOAT) {
            throw index.error("needs integers, but " + accessor.place() + " holds floats");
        }
        return raw(accessor, component);
    }

    private int[] raw(Json accessor, Component component) {
        int count = accessor.get("count").integer();
        int width = width(accessor);
        int element = width * component.bytes;
        ByteBuffer data = null;
        int stride = element;
        if (accessor.get("bufferView").present() && count > 0) {
            Json view = views.view(accessor.get("bufferView"));
            stride = view.get("byteStride").integer(0);
            if (stride == 0) stride = element;
            if (stride < element) throw view.get("byteStride").error("is less than an element of " + accessor.place());
            data = range(accessor, (count - 1L) * stride + element);
        }
        int[] values = new int[Bytes.reserve(context, (long) count * width * Integer.BYTES) / Integer.BYTES];
        if (data != null && component.bytes == Integer.BYTES && stride == element) {
            data.asIntBuffer().get(values);
        } else if (data != null) {
            for (int i = 0; i < count; i++) {
                for (int c = 0; c < width; c++) {
                    values[i * width + c] = component.read(data, i * stride + c * component.bytes);
                }
            }
        }
        if (accessor.get("sparse").present()) applySparse(accessor.get("sparse"), component, width, values);
        return values;
    }

    private void applySparse(Json sparse, Component component, int width, int[] values) {
        int count = sparse.get("count").integer();
        int elements = values.length / width;
        if (count > elements) throw sparse.error("replaces " + count + " of only " + elements + " elements");
        Component indexType = Component.of(sparse.get("indices"));
        ByteBuffer indices = range(sparse.get("indices"), (long) count * indexType.bytes);
        ByteBuffer replacements = range(sparse.get("values"), (long) count * width * component.bytes);
        for (int i = 0; i < count; i++) {
            int target = indexType.read(indices, i * indexType.bytes);
            if (target < 0 || target >= elements) {
                throw sparse.error("has the index " + target + ", which is out of range for " + elements + " elements");
            }
            for (int c = 0; c < width; c++) {
                values[target * width + c] = component.read(replacements, (i * width + c) * component.bytes);
            }
        }
    }

    private ByteBuffer range(Json owner, long length) {
        ByteBuffer view = views.bytes(views.view(owner.get("bufferView")));
        return Bytes.slice(view, owner.get("byteOffset").integer(0), length, owner.place());
    }
}
