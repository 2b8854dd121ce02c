package dev.basalt.locale;

import com.ibm.icu.util.ULocale;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Resource;
import dev.basalt.locale.internal.LanguageFile;
import dev.basalt.locale.internal.LoadedBundle;
import dev.basalt.locale.internal.Template;
import dev.basalt.locale.internal.Words;
import dev.basalt.settings.Language;
import dev.basalt.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns messages into words in the player's language: a local resource. Widgets use it by themselves. */
@Resource(local = true)
public final class Localizer {
    private static final Logger LOG = LoggerFactory.getLogger(Localizer.class);

    private final AssetManager assets;
    private final Settings settings;
    private final Map<Asset<MessageBundle>, Used> used = new HashMap<>();
    private final List<Used> inOrder = new ArrayList<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private Language chosen = new Language("");
    private Locale language = chosen.locale();
    private boolean rightToLeft;
    private int revision;

    /** A bundle's files that suit the language, the best first and its own last. There are none if it failed. */
    private record Used(Asset<MessageBundle> asset, int version, List<LanguageFile> files) {}

    /** Creates one for a tool or a test. A game finds its own among the resources. */
    public Localizer(AssetManager assets, Settings settings) {
        this.assets = assets;
        this.settings = settings;
    }

    /**
     * Returns a message's words. If the language lacks the key they come from a more general language, or with a
     * warning from the bundle's own; if that lacks it too, they are the key in brackets.
     */
    public String text(Message message) {
        follow();
        List<LanguageFile> files = use(message.bundle()).files;
        for (LanguageFile file : files) {
            Template template = file.templates().get(message.key());
            if (template == null) continue;
            LanguageFile best = files.get(0);
            if (!file.language().getLanguage().equals(best.language().getLanguage())) {
                warn(best.path() + " has no " + message.key() + ", so it is shown in "
                        + file.language().toLanguageTag());
            }
            return Words.of(template, message, file.language(), this::text, this::warn);
        }
        if (!files.isEmpty()) warn(message.bundle() + " has no key " + message.key());
        return "[" + message.key() + "]";
    }

    /**
     * Returns the language that is shown: of those in the first bundle to be used, the nearest to the player's choice.
     * Before any bundle is used it is that choice itself, which at first is the system's language.
     */
    public Locale language() {
        follow();
        return language;
    }

    /** Switches the language at once, and keeps the choice in the settings. */
    public void language(Locale next) {
        settings.set(new Language(next.stripExtensions().toLanguageTag()));
    }

    /** Returns the languages of a bundle, its own first, or none if it cannot be loaded. */
    public List<Locale> languages(Asset<MessageBundle> bundle) {
        follow();
        return use(bundle).files.isEmpty() ? List.of() : assets.load(bundle).languages();
    }

    /** Returns a language's name in that language, as a menu should show it. */
    public static String nameOf(Locale language) {
        ULocale own = ULocale.forLocale(language);
        String name = own.getDisplayName(own);
        if (name.isEmpty()) return name;
        int first = name.offsetByCodePoints(0, 1);
        return name.substring(0, first).toUpperCase(language) + name.substring(first);
    }

    /** Returns whether the messages that are shown run from right to left, so that menus are mirrored. */
    public boolean rightToLeft() {
        follow();
        return rightToLeft;
    }

    /** Returns a number that changes when the language does or a bundle is reloaded, for whoever keeps words. */
    public int revision() {
        follow();
        return revision;
    }

    /** Returns what has been missing so far. Each has been logged once. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    private void follow() {
        Language wanted = settings.get(Language.class);
        boolean changed = !wanted.equals(chosen);
        for (int i = 0; i < inOrder.size(); i++) {
            changed |= assets.version(inOrder.get(i).asset) != inOrder.get(i).version;
        }
        if (!changed) return;
        chosen = wanted;
        language = wanted.locale();
        List<Used> before = List.copyOf(inOrder);
        used.clear();
        inOrder.clear();
        revision++;
        for (Used bundle : before) use(bundle.asset);
    }

    private Used use(Asset<MessageBundle> asset) {
        Used known = used.get(asset);
        if (known != null) return known;
        List<LanguageFile> files = List.of();
        try {
            if (!(assets.load(asset) instanceof LoadedBundle bundle)) throw new BasaltException(asset + " is no file");
            files = bundle.suiting(chosen.locale());
            Locale shown = files.get(0).language();
            if (!chosen.tag().isEmpty()
                    && !shown.getLanguage().equals(chosen.locale().getLanguage())) {
                warn(asset + " is not translated into " + chosen.tag() + ", so it is shown in "
                        + shown.toLanguageTag());
            }
            if (inOrder.isEmpty()) {
                language = shown;
                rightToLeft = ULocale.forLocale(shown).isRightToLeft();
                revision++;
            }
        } catch (BasaltException e) {
            warn(String.valueOf(e.getMessage()));
        }
        known = new Used(asset, assets.version(asset), files);
        used.put(asset, known);
        inOrder.add(known);
        return known;
    }

    private void warn(String warning) {
        if (warnings.add(warning)) LOG.warn("{}", warning);
    }
}
