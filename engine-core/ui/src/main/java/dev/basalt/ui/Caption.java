package dev.basalt.ui;

import dev.basalt.locale.Localizer;
import dev.basalt.locale.Message;
import java.util.function.Supplier;

/** Words that are a {@link Message}, which follows the language, or anything else as its string. */
final class Caption {
    Supplier<?> source = () -> "";
    private Object last = "";
    private String words = "";
    private int revision;

    String words(Localizer localizer) {
        Object now = source.get();
        if (!(now instanceof Message message)) {
            words = now == null ? "" : now.toString();
            last = words;
        } else if (!message.equals(last) || revision != localizer.revision()) {
            words = localizer.text(message);
            revision = localizer.revision();
            last = message;
        }
        return words;
    }
}
