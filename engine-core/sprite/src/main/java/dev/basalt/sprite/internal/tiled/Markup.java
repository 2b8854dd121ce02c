package dev.basalt.sprite.internal.tiled;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.MissingResourceException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Parses a map, a tileset or a template in either of its forms. */
final class Markup {
    static final int MAX_DEPTH = 128;

    private Markup() {}

    /** Returns the root, which must have the given name. */
    static Element parse(LoadContext file, String root) {
        String text = file.text().stripLeading();
        if (!text.startsWith("<") && !text.startsWith("{")) {
            throw new BasaltException("is neither XML nor JSON, so it is no Tiled " + root);
        }
        int linesBefore = (int) file.text()
                .chars()
                .takeWhile(Character::isWhitespace)
                .filter(c -> c == '\n')
                .count();
        Element element = text.startsWith("<") ? xml(text, linesBefore, file) : JsonForm.parse(text, root, file);
        if (!element.name.equals(root)) {
            throw new BasaltException("holds a " + element.name + ", where a Tiled " + root + " is needed");
        }
        return element;
    }

    private static Element xml(String text, int linesBefore, LoadContext file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        // Old maps name a DTD on the web, which is never fetched, and entities are never expanded.
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        // New JDKs tighten these, and count each &quot; as an entity. Our own limits are the same on all of them.
        for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
            factory.setProperty("jdk.xml." + limit, 0);
        }
        Element document = new Element("document", 0);
        var open = new ArrayDeque<>(List.of(document));
        try {
            XMLStreamReader reader = factory.createXMLStreamReader(new StringReader(text));
            while (reader.hasNext()) {
                int event = reader.next();
                if (event == XMLStreamConstants.START_ELEMENT) {
                    AssetLimits.check(open.size(), MAX_DEPTH, "elements inside one another");
                    file.reserve(256);
                    var element = new Element(
                            reader.getLocalName(),
                            linesBefore + reader.getLocation().getLineNumber());
                    for (int i = 0; i < reader.getAttributeCount(); i++) {
                        element.attributes.put(reader.getAttributeLocalName(i), reader.getAttributeValue(i));
                    }
                    open.element().children.add(element);
                    open.push(element);
                } else if (event == XMLStreamConstants.END_ELEMENT) {
                    open.pop();
                } else if (reader.isCharacters() && open.element().children.isEmpty()) {
                    file.reserve(open.element().text.length());
                    open.element().text += reader.getText();
                }
            }
        } catch (XMLStreamException | MissingResourceException e) {
            // The JDK's parser has no message for some faults in a DTD, and then throws the second kind.
            String message = String.valueOf(e.getMessage());
            String place = e instanceof XMLStreamException fault && fault.getLocation() != null
                    ? "line " + (linesBefore + fault.getLocation().getLineNumber()) + ": "
                    : "";
            throw new BasaltException(place + "is not well-formed XML: "
                    + message.substring(message.indexOf('\n') + 1).replaceFirst("^Message: ", ""));
        }
        return document.children.get(0);
    }
}
