package dev.basalt.sprite.internal.tiled;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.LoadContext;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/** Gives Tiled's JSON the shape of its XML, so that one reader serves both. */
final class JsonForm {
    private JsonForm() {}

    static Element parse(String text, String root, LoadContext file) {
        file.reserve(16L * text.length());
        StreamReadConstraints limits = StreamReadConstraints.builder()
                .maxNestingDepth(2 * Markup.MAX_DEPTH)
                .maxStringLength(Integer.MAX_VALUE)
                .build();
        try {
            JsonNode node = new ObjectMapper(
                            JsonFactory.builder().streamReadConstraints(limits).build())
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text);
            String kind = node.path("type").asText(root);
            if (kind.equals("map") && !node.has("layers")) {
                throw new BasaltException("has no layers, so it is no Tiled map");
            }
            return convert(kind, node);
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : "line " + e.getLocation().getLineNr() + ": ";
            throw new BasaltException(place + "is not well-formed JSON: " + e.getOriginalMessage());
        }
    }

    private static Element convert(String name, JsonNode node) {
        var element = new Element(name, 0);
        if (!node.isObject()) throw element.bad("must be a JSON object");
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            JsonNode value = field.getValue();
            if (value.isValueNode() && !value.isNull()) element.attributes.put(field.getKey(), value.asText());
            member(element, field.getKey(), value, node);
        }
        // Here the type says what kind of element it is, and is not the user's class.
        if (!name.equals("object") && !name.equals("tile")) element.attributes.remove("type");
        return element;
    }

    private static void member(Element element, String key, JsonNode value, JsonNode owner) {
        List<Element> children = element.children;
        switch (key) {
            case "layers" -> value.forEach(layer -> children.add(convert(layerName(layer), layer)));
            case "tilesets" -> value.forEach(tileset -> children.add(convert("tileset", tileset)));
            case "objects" -> value.forEach(object -> children.add(convert("object", object)));
            case "tileset", "object", "objectgroup", "tileoffset" -> children.add(convert(key, value));
            case "tiles" -> tiles(element, value);
            case "animation" ->
                value.forEach(frame -> holder(element, "animation").children.add(convert("frame", frame)));
            case "properties" -> properties(holder(element, key), value, owner.path("propertytypes"));
            case "data" ->
                data(element, owner).text = value.isArray() ? join(value, ",", JsonNode::asText) : value.asText();
            case "chunks" ->
                value.forEach(chunk -> data(element, owner).children.add(convert("chunk", chunk)));
            case "image" -> image(holder(element, key), owner);
            case "text" -> holder(element, key).text = value.path("text").asText();
            case "ellipse", "point", "capsule" -> {
                if (value.asBoolean()) holder(element, key);
            }
            case "polygon", "polyline" ->
                holder(element, key)
                        .attributes
                        .put(
                                "points",
                                join(
                                        value,
                                        " ",
                                        point -> point.path("x").asText() + ","
                                                + point.path("y").asText()));
            default -> {}
        }
    }

    private static String layerName(JsonNode layer) {
        return switch (layer.path("type").asText()) {
            case "tilelayer" -> "layer";
            case "objectgroup", "imagelayer", "group" -> layer.path("type").asText();
            default ->
                throw new BasaltException("the layer '" + layer.path("name").asText() + "' is of the unknown type '"
                        + layer.path("type").asText() + "'");
        };
    }

    /** Before Tiled 1.2, tiles were keyed by their id. */
    private static void tiles(Element tileset, JsonNode tiles) {
        if (tiles.isArray()) tiles.forEach(tile -> tileset.children.add(convert("tile", tile)));
        for (Map.Entry<String, JsonNode> keyed : tiles.properties()) {
            Element tile = convert("tile", keyed.getValue());
            tile.attributes.put("id", keyed.getKey());
            tileset.children.add(tile);
        }
    }

    /** The members of a class, like all properties before Tiled 1.2, are an object whose values show their own types. */
    private static void properties(Element into, JsonNode properties, JsonNode types) {
        if (properties.isArray()) {
            properties.forEach(one ->
                    property(into, one.path("name").asText(), one.path("type").asText(""), one.path("value")));
        }
        for (Map.Entry<String, JsonNode> one : properties.properties()) {
            property(into, one.getKey(), types.path(one.getKey()).asText(""), one.getValue());
        }
    }

    private static void property(Element into, String name, String type, JsonNode value) {
        var property = new Element("property", 0);
        String shown = value.isObject()
                ? "class"
                : value.isBoolean() ? "bool" : value.isIntegralNumber() ? "int" : value.isNumber() ? "float" : "string";
        property.attributes.putAll(
                Map.of("name", name, "type", type.isEmpty() ? shown : type, "value", value.asText()));
        if (value.isObject()) properties(holder(property, "properties"), value, MissingNode.getInstance());
        into.children.add(property);
    }

    /** Returns where an element's cells go: a chunk holds them itself, and a layer has a child for them. */
    private static Element data(Element element, JsonNode owner) {
        if (element.name.equals("chunk")) return element;
        Element data = holder(element, "data");
        data.attributes.put("name", owner.path("name").asText());
        data.attributes.put("encoding", owner.path("encoding").asText("csv"));
        data.attributes.put("compression", owner.path("compression").asText(""));
        return data;
    }

    private static void image(Element image, JsonNode owner) {
        Map.of("image", "source", "imagewidth", "width", "imageheight", "height", "transparentcolor", "trans")
                .forEach((key, attribute) -> {
                    if (owner.hasNonNull(key)) {
                        image.attributes.put(attribute, owner.get(key).asText());
                    }
                });
    }

    private static Element holder(Element parent, String name) {
        Element child = parent.child(name);
        if (child == null) {
            child = new Element(name, 0);
            parent.children.add(child);
        }
        return child;
    }

    private static String join(JsonNode array, String separator, Function<JsonNode, String> text) {
        var joined = new StringJoiner(separator);
        array.forEach(value -> joined.add(text.apply(value)));
        return joined.toString();
    }
}
