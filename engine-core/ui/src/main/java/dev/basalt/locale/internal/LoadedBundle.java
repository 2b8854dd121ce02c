package dev.basalt.locale.internal;

import com.ibm.icu.util.LocaleMatcher;
import dev.basalt.locale.MessageBundle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A bundle's own file, and then its translations.
 *
 * @param translation whether this is only another bundle's translation, loaded by itself
 */
public record LoadedBundle(List<LanguageFile> files, boolean translation) implements MessageBundle {
    @Override
    public List<Locale> languages() {
        return files.stream().map(LanguageFile::language).toList();
    }

    @Override
    public Set<String> keys(Locale language) {
        return files.stream()
                .filter(file -> file.language().equals(language))
                .findFirst()
                .map(file -> file.templates().keySet())
                .orElse(Set.of());
    }

    /** Returns the nearest file, those of its more general tags, and the bundle's own. */
    public List<LanguageFile> suiting(Locale wanted) {
        Locale nearest =
                LocaleMatcher.builder().setSupportedLocales(languages()).build().getBestLocale(wanted);
        List<LanguageFile> chain = new ArrayList<>();
        for (String tag = nearest.toLanguageTag();
                !tag.isEmpty();
                tag = tag.substring(0, Math.max(0, tag.lastIndexOf('-')))) {
            for (LanguageFile file : files) {
                if (file.language().toLanguageTag().equals(tag)) chain.add(file);
            }
        }
        if (!chain.contains(files.get(0))) chain.add(files.get(0));
        return chain;
    }
}
