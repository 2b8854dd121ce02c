package dev.basalt.locale.internal;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetLoader;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.LoadContext;
import dev.basalt.locale.MessageBundle;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads {@code texts.lang} with the translations that it lists, such as {@code texts.es.lang}, and checks them. */
public final class BundleLoader implements AssetLoader<MessageBundle> {
    private static final String EXTENSION = ".lang";
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_TRANSLATIONS = 256;

    @Override
    public Class<MessageBundle> type() {
        return MessageBundle.class;
    }

    @Override
    public Set<String> extensions() {
        return Set.of("lang");
    }

    @Override
    public MessageBundle load(LoadContext context) {
        String stem = stem(context.path());
        Locale asTranslation = translatedInto(context);
        LanguageFile own = read(context, asTranslation);
        if (own.translations().size() > MAX_TRANSLATIONS) {
            throw new BasaltException("it lists over " + MAX_TRANSLATIONS + " translations");
        }
        List<LanguageFile> files = new ArrayList<>(List.of(own));
        for (String tag : own.translations()) {
            String path = stem + '.' + tag + EXTENSION;
            Locale language = LanguageFile.locale(tag);
            if (files.stream().anyMatch(file -> file.language().equals(language))) {
                throw new BasaltException("it names the language " + tag + " twice");
            }
            if (!context.exists(path)) {
                throw new BasaltException("it lists the translation " + tag + ", but there is no " + path);
            }
            try {
                LanguageFile translation = read(context.open(path), language);
                compare(own, translation, context);
                files.add(translation);
            } catch (BasaltException e) {
                throw new BasaltException(path + ": " + e.getMessage(), e);
            }
        }
        return new LoadedBundle(List.copyOf(files), asTranslation != null);
    }

    @Override
    public Map<String, Object> facts(Asset<MessageBundle> asset, AssetManager assets) {
        MessageBundle bundle = assets.load(asset);
        List<Locale> languages = bundle.languages();
        return new TreeMap<>(Map.of(
                "keys", bundle.keys(languages.get(0)).size(),
                "languages", languages.stream().map(Locale::toLanguageTag).collect(Collectors.joining(","))));
    }

    @Override
    public List<String> declarations(Asset<MessageBundle> asset, MessageBundle value) {
        return value instanceof LoadedBundle bundle && !bundle.translation()
                ? KeySymbols.of(asset.path(), bundle.files().get(0))
                : List.of();
    }

    /** Returns the language in a translation's name, for when it is loaded by itself; null for a bundle's own file. */
    private static @Nullable Locale translatedInto(LoadContext file) {
        String stem = stem(file.path());
        int dot = stem.lastIndexOf('.');
        if (dot < 0 || !LanguageFile.isTag(stem.substring(dot + 1))) return null;
        return file.exists(stem.substring(0, dot) + EXTENSION) ? LanguageFile.locale(stem.substring(dot + 1)) : null;
    }

    private static String stem(String path) {
        int end = path.length() - EXTENSION.length();
        return path.regionMatches(true, end, EXTENSION, 0, EXTENSION.length()) ? path.substring(0, end) : path;
    }

    private static LanguageFile read(LoadContext file, @Nullable Locale language) {
        if (file.bytes().remaining() > MAX_BYTES) throw new BasaltException("a language file may have at most 16 MiB");
        return LanguageFile.parse(file.path(), decode(file.bytes()), language);
    }

    /** No older encoding is guessed at, since a translation could be in any of dozens. */
    private static String decode(ByteBuffer content) {
        ByteBuffer bytes = content.slice();
        int mark = bytes.limit() < 2 ? 0 : bytes.getChar(0);
        Charset charset = mark == 0xfeff || mark == 0xfffe ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        CharBuffer text = CharBuffer.allocate(bytes.limit());
        boolean bad = charset.newDecoder().decode(bytes, text, true).isError();
        String read = text.flip().toString();
        int zero = read.indexOf(0);
        if (bad || zero >= 0) {
            long line = (read.substring(0, zero >= 0 ? zero : read.length()) + '.')
                    .lines()
                    .count();
            throw new BasaltException("line " + line + " is not " + charset + "; save the file as UTF-8");
        }
        return !read.isEmpty() && read.charAt(0) == 0xfeff ? read.substring(1) : read;
    }

    private static void compare(LanguageFile own, LanguageFile translation, LoadContext context) {
        translation.templates().forEach((key, template) -> {
            Template original = own.templates().get(key);
            if (original == null) {
                context.warn(translation.path() + " has the key " + key + ", which is not in the bundle");
                return;
            }
            template.arguments().forEach((name, type) -> {
                Template.Type given = original.arguments().get(name);
                if (given == null) {
                    throw new BasaltException(key + " uses {" + name + "}, but its arguments are "
                            + original.arguments().keySet());
                }
                if (type != Template.Type.ANY
                        && (given == Template.Type.ANY
                                || (given == Template.Type.TIME) != (type == Template.Type.TIME))) {
                    String kind = type == Template.Type.TIME ? "date" : "number";
                    throw new BasaltException(key + " uses {" + name + "} as a " + kind + ", so " + own.path()
                            + " must too, as in {" + name + ", " + kind + "}");
                }
            });
        });
    }
}
