package dev.basalt.locale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.asset.Asset;
import dev.basalt.formats.AssetSymbols;
import dev.basalt.settings.Language;
import dev.basalt.settings.Settings;
import dev.basalt.ui.Fixture;
import dev.basalt.ui.Label;
import dev.basalt.ui.Widgets;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalizerTest extends Fixture {
    private static final String ENGLISH = """
            @language = en
            @translations = ru, ar, pt, pt-BR
            # A comment.
            play = Play
            quit = Quit
            only.english = It's \\{plain\\}\\n#1
            coins = {count, plural, =0 {No coins}
                one {# coin}
                other {# coins}}
            hello = Hello, {name}!
            place = {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} with {share, number, percent}
            owner = {who, select, monday {Monday's} other {someone's}} {thing}
            """;

    private Localizer localizer;
    private Asset<MessageBundle> texts;

    @BeforeEach
    void write() {
        localizer = world.resource(Localizer.class);
        texts = bundle("t.lang", ENGLISH);
        bundle(
                "t.ru.lang",
                "coins = {count, plural, one {# монета} few {# монеты} many {# монет} other {# монеты}}\nquit =");
        bundle(
                "t.ar.lang",
                "coins = {count, plural, zero {z} one {o} two {t} few {f} many {m} other {x}}\nhello = أهلا {name}!");
        bundle("t.pt.lang", "play = Jogar\nquit = Sair");
        bundle("t.pt-BR.lang", "play = Bora");
    }

    private Message key(String name) {
        return Message.of(texts, name);
    }

    private List<String> coins(String language, long... counts) {
        localizer.language(Locale.forLanguageTag(language));
        return Arrays.stream(counts)
                .mapToObj(n -> localizer.text(key("coins").with("count", n)))
                .toList();
    }

    @Test
    void pluralsFollowEachLanguagesRules() {
        assertThat(coins("en", 0, 1, 1234)).containsExactly("No coins", "1 coin", "1,234 coins");
        assertThat(coins("ru", 1, 3, 5, 11, 21))
                .containsExactly("1 монета", "3 монеты", "5 монет", "11 монет", "21 монета");
        assertThat(coins("ar", 0, 1, 2, 3, 11, 100)).containsExactly("z", "o", "t", "f", "m", "x");
        assertThat(localizer.rightToLeft()).isTrue();
    }

    @Test
    void ordinalsSelectionsNestedMessagesAndEscapes() {
        assertThat(localizer.text(key("place").with("rank", 22).with("share", 0.25)))
                .isEqualTo("22nd with 25%");
        assertThat(localizer.text(key("owner").with("who", DayOfWeek.MONDAY).with("thing", key("play"))))
                .isEqualTo("Monday's Play");
        assertThat(localizer.text(key("only.english"))).isEqualTo("It's {plain}\n#1");
    }

    @Test
    void aRegionFallsBackQuietlyAndALanguageWithOneWarning() {
        localizer.language(Locale.forLanguageTag("pt-BR"));
        assertThat(List.of(localizer.text(key("play")), localizer.text(key("quit"))))
                .containsExactly("Bora", "Sair");
        assertThat(localizer.warnings()).isEmpty();
        localizer.language(Locale.forLanguageTag("ru-KZ"));
        for (int i = 0; i < 3; i++) assertThat(localizer.text(key("quit"))).isEqualTo("Quit");
        assertThat(localizer.warnings()).containsExactly("t.ru.lang has no quit, so it is shown in en");
        assertThat(localizer.text(key("nowhere")) + localizer.text(key("hello")))
                .isEqualTo("[nowhere]Hello, {name}!");
        localizer.language(Locale.forLanguageTag("he"));
        assertThat(localizer.language()).isEqualTo(Locale.ENGLISH);
        assertThat(localizer.rightToLeft()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{name}", "{0, plural, other {#}}", "'{", "%s %n $1 \\n", "<b>[red]", "\ufdd0"})
    void aPlayersTextIsOnlyShown(String typed) {
        assertThat(localizer.text(key("hello").with("name", typed))).isEqualTo("Hello, " + typed + "!");
        assertThat(ui.show(Widgets.label(typed)).text()).isEqualTo(typed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u202eevil", "\u2069\u202eevil", "\u2067evil", "שלום"})
    void aPlayersTextCannotTurnTheSentenceAround(String typed) {
        String sentence = localizer.text(key("hello").with("name", typed)) + " 1 more";
        var bidi = new java.text.Bidi(sentence, java.text.Bidi.DIRECTION_LEFT_TO_RIGHT);
        for (int i = sentence.indexOf('!'); i < sentence.length(); i++) {
            assertThat(bidi.getLevelAt(i)).isZero();
        }
    }

    @Test
    void aLabelFollowsTheLanguageAndAReloadAndTheChoiceIsASetting() {
        Label label = ui.show(Widgets.label(key("play")));
        float before = label.bounds().width();
        localizer.language(Locale.forLanguageTag("pt"));
        assertThat(label.text()).isEqualTo("Jogar");
        assertThat(label.bounds().width()).isGreaterThan(before);
        assertThat(world.resource(Settings.class).get(Language.class).tag()).isEqualTo("pt");
        bundle("t.pt.lang", "play = Vamos");
        assets.reloadChanged();
        assertThat(label.text()).isEqualTo("Vamos");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void marksAndLineEndsChangeNothing(String charset) {
        put(
                "m.lang",
                "\ufeff@language = de\r\n\r\n  a = Größe  \r\n\tzwei\rb\u00a0=\u00a01=2"
                        .getBytes(Charset.forName(charset)));
        Asset<MessageBundle> marked = Asset.of(MessageBundle.class, "m.lang");
        assertThat(localizer.text(Message.of(marked, "a")) + localizer.text(Message.of(marked, "b")))
                .isEqualTo("Größe zwei1=2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a = {n                          | line 2: a: a { is never closed
            a = }                           | closes nothing
            a = {0}                         | has a name
            a = {n, plural, one {x}}        | other
            a = {n, plural, on {x} other{}} | not on
            a = {n, choice, 0#x}            | not choice
            a = C:\\games                   | backslash
            just words                      | line 2: expected
            a = 1¶a = 2                     | line 3: a is already on line 2
            @version = 2                    | reads version 1
            @translations = fr              | there is no bad.fr.lang
            @translations = es¶a = {count}  | a uses {cuenta}, but its arguments are [count]
            @translations = es¶a = {cuenta} | as in {cuenta, number}
            """)
    void aBadFileIsRefusedWithItsPlace(String lines, String words) {
        bundle("bad.es.lang", "a = {cuenta, plural, other {#}}");
        Asset<MessageBundle> bad = bundle("bad.lang", "@language = en\n" + lines.replace('¶', '\n'));
        assertThatThrownBy(() -> assets.load(bad)).hasMessageContainingAll("bad.lang", words);
        assertThat(localizer.text(Message.of(bad, "a"))).isEqualTo("[a]");
    }

    @Test
    void anOlderEncodingAndDeepNestingAreRefused() {
        put("old.lang", "@language = de\na = Größe".getBytes(StandardCharsets.ISO_8859_1));
        assertThatThrownBy(() -> assets.load(Asset.of(MessageBundle.class, "old.lang")))
                .hasMessageContaining("line 2 is not UTF-8");
        Asset<MessageBundle> deep = bundle("deep.lang", "@language = en\na = " + "{n, select, other {".repeat(500));
        assertThatThrownBy(() -> assets.load(deep)).hasMessageContaining("over 16 deep");
    }

    @Test
    void keysBecomeTypedSymbolsWhateverTheSystemsLocale(@TempDir Path folder) throws IOException {
        Path files = Files.createDirectory(folder.resolve("assets"));
        Files.writeString(
                files.resolve("texts.lang"),
                "@language=en\n@translations=es\nmain.title=x\nnew={INT}{class, number}{at, date}\nITEM_ID={n, plural, other {#}}");
        Files.writeString(files.resolve("texts.es.lang"), "main.title=y");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            AssetSymbols.generate(files, folder, "game", Map.of());
        } finally {
            Locale.setDefault(before);
        }
        Path source = folder.resolve("game/Assets.java");
        assertThat(Files.readString(source))
                .contains(
                        "Message MAIN_TITLE =",
                        "new_(Object INT, double class_, java.time.Instant at)",
                        "itemId(long n)")
                .doesNotContain("class TextsEs");
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", source.toString()))
                .isZero();
    }
}
