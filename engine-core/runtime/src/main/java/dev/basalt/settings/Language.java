package dev.basalt.settings;

import java.util.Locale;

/**
 * The language that the player chose.
 *
 * @param tag a BCP 47 tag such as {@code pt-BR}, or empty to follow the system
 */
@Section("language")
public record Language(String tag) {
    /** Checks the form of the tag. */
    public Language {
        if (!tag.isEmpty() && !tag.matches("[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,8}")) {
            throw new IllegalArgumentException("a language is a tag such as \"en\" or \"pt-BR\", not \"" + tag + "\"");
        }
    }

    /** Returns the chosen locale, or the system's. */
    public Locale locale() {
        return tag.isEmpty() ? Locale.getDefault(Locale.Category.DISPLAY) : Locale.forLanguageTag(tag);
    }
}
