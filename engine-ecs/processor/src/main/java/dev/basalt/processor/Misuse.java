package dev.basalt.processor;

import java.util.Locale;
import javax.lang.model.element.Element;

/** A mistake in a game's code, to be reported at an element. */
final class Misuse extends RuntimeException {
    final transient Element element;

    @SuppressWarnings("AnnotateFormatMethod")
    Misuse(Element element, String format, Object... arguments) {
        super(String.format(Locale.ROOT, format, arguments));
        this.element = element;
    }
}
