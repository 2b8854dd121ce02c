package dev.basalt.formats.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Color;
import dev.basalt.asset.ModelData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A value in a glTF document, which may be absent. It checks types, and its errors say where it is. */
record Json(JsonNode node, String place) {
    boolean present() {
        return !node.isMissingNode() && !node.isNull();
    }

    Json get(String name) {
        if (present() && !node.isObject()) throw error("must be an object");
        return new Json(node.path(name), place.isEmpty() ? name : place + '.' + name);
    }

    Json extension(String name) {
        return get("extensions").get(name);
    }

    int size() {
        if (present() && !node.isArray()) throw error("must be an array");
        return node.size();
    }

    Json at(int index) {
        return new Json(node.path(index), place + '[' + index + ']');
    }

    List<Json> items() {
        var items = new ArrayList<Json>(size());
        for (int i = 0; i < node.size(); i++) items.add(at(i));
        return items;
    }

    List<String> keys() {
        var keys = new ArrayList<String>();
        node.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    /** Returns a whole number that is not negative, which is all that glTF uses. */
    int integer() {
        if (!present()) throw error("is missing");
        if (!node.canConvertToExactIntegral() || !node.canConvertToInt() || node.intValue() < 0) {
            throw error("must be a whole number from 0 to " + Integer.MAX_VALUE + ", not " + shown());
        }
        return node.intValue();
    }

    int integer(int otherwise) {
        return present() ? integer() : otherwise;
    }

    /** Returns this value as an index into an array. */
    int indexInto(Json array) {
        int index = integer();
        if (index >= array.size()) {
            throw error("is " + index + ", which is out of range: there are " + array.size() + " " + array.place);
        }
        return index;
    }

    int optionalIndexInto(Json array) {
        return present() ? indexInto(array) : ModelData.NONE;
    }

    /** Returns the item that this value is the index of. */
    Json itemOf(Json array) {
        return array.at(indexInto(array));
    }

    float number() {
        if (!present()) throw error("is missing");
        if (!node.isNumber() || !Float.isFinite(node.floatValue())) {
            throw error("must be a finite number, not " + shown());
        }
        return node.floatValue();
    }

    float number(float otherwise) {
        return present() ? number() : otherwise;
    }

    /** Returns a distance that is infinite when left out. Exporters also write the largest double for that. */
    float distance() {
        return !present() || node.doubleValue() > Float.MAX_VALUE ? Float.POSITIVE_INFINITY : number();
    }

    /** Returns as many numbers as there are defaults. */
    float[] numbers(float... defaults) {
        if (!present()) return defaults;
        if (size() != defaults.length) throw error("must have " + defaults.length + " numbers, not " + size());
        float[] numbers = new float[defaults.length];
        for (int i = 0; i < numbers.length; i++) numbers[i] = at(i).number();
        return numbers;
    }

    Color rgb(Color otherwise) {
        float[] rgb = numbers(otherwise.r(), otherwise.g(), otherwise.b());
        return Color.linear(rgb[0], rgb[1], rgb[2]);
    }

    boolean flag() {
        if (present() && !node.isBoolean()) throw error("must be true or false, not " + shown());
        return node.booleanValue();
    }

    String text() {
        if (!present()) throw error("is missing");
        if (!node.isTextual()) throw error("must be a string, not " + shown());
        return node.textValue();
    }

    String text(String otherwise) {
        return present() ? text() : otherwise;
    }

    /** Returns this object's name. A name of the wrong type does no harm, so it is not refused. */
    String name() {
        return get("name").node.asText("");
    }

    BasaltException error(String problem) {
        return new BasaltException(place + ' ' + problem);
    }

    BasaltException unknown() {
        return error("has the unknown value " + shown());
    }

    /** Runs work whose errors do not say where they arose. */
    <T> T locating(Supplier<T> work) {
        try {
            return work.get();
        } catch (BasaltException | IllegalArgumentException e) {
            throw new BasaltException(place + ": " + e.getMessage(), e);
        }
    }

    private String shown() {
        String text = node.toString();
        return text.length() > 40 ? text.substring(0, 40) + "..." : text;
    }
}
