package dev.basalt.locale;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A {@code .lang} file with its translations, loaded. A {@link Localizer} turns its keys into words. */
public interface MessageBundle {
    /** Returns its languages: the file's own, and then those of its translations. */
    List<Locale> languages();

    /** Returns the keys that it has in exactly this language, in the order of the file. */
    Set<String> keys(Locale language);
}
