package dev.basalt.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.locale.Message;
import dev.basalt.locale.MessageBundle;
import dev.basalt.locale.internal.BundleLoader;
import dev.basalt.locale.internal.LanguageFile;
import dev.basalt.locale.internal.LoadedBundle;
import dev.basalt.locale.internal.Words;
import dev.basalt.text.Font;
import dev.basalt.text.TextStyle;
import dev.basalt.text.Typeface;
import dev.basalt.text.internal.Typesetter;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any input must load and be usable, or be refused with a message of ours. An ordinary test run tries the seeds. */
class FuzzTargetsTest {
    private static void use(String path, byte[] content, Consumer<AssetManager> user) {
        try (var assets = new AssetManager()) {
            assets.mount(name -> Optional.of(name)
                    .filter(path::equals)
                    .map(found ->
                            new AssetSource.File(found, content.length, 0, () -> new ByteArrayInputStream(content))));
            user.accept(assets);
        } catch (BasaltException refusal) {
            assertThat(refusal).hasMessageNotContaining("its loader failed");
        }
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void font(byte[] file) {
        if (file == null) return;
        Asset<Typeface> asset = Asset.of(Typeface.class, "a.ttf");
        use("a.ttf", file, assets -> {
            assets.load(asset);
            try (Typesetter setter = new Typesetter(assets)) {
                setter.shape(
                                "fi AV é سلام",
                                TextStyle.DEFAULT
                                        .font(Font.of(asset))
                                        .ellipsis(true)
                                        .maxLines(2),
                                null)
                        .layout(40)
                        .draw(
                                0,
                                0,
                                40,
                                1,
                                99,
                                (glyph, left, top, right, bottom) ->
                                        assertThat(right).isGreaterThan(left));
            }
        });
    }

    static Stream<byte[]> font() {
        return Stream.of(Fixture.dejaVu("DejaVuSansMono-BoldOblique"));
    }

    @MethodSource
    @FuzzTest(maxDuration = "2m")
    void lang(byte[] file) {
        if (file == null) return;
        Asset<MessageBundle> asset = Asset.of(MessageBundle.class, "a.lang");
        use("a.lang", file, assets -> {
            LoadedBundle bundle = (LoadedBundle) assets.load(asset);
            new BundleLoader().declarations(asset, bundle);
            LanguageFile own = bundle.suiting(Locale.GERMAN).get(0);
            own.templates().forEach((key, template) -> {
                Message message =
                        Message.of(asset, key).with("n", 3).with("s", "x").with("t", Instant.EPOCH);
                Words.of(template, message, own.language(), Message::key, warning -> {});
            });
        });
    }

    static Stream<byte[]> lang() {
        return Stream.of("""
                @language = en
                # A comment
                a = {n, plural, offset:1 =0 {none}
                  one {# \\{} other {{s, select, x {it's} other {{n, number, ::.00}}}}}
                b.c = {t, date, short} {n, selectordinal, two {#nd} other {#th}}\\n{n, number, percent}
                """.getBytes(StandardCharsets.UTF_8));
    }
}
