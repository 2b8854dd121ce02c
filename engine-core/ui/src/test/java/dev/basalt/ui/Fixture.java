package dev.basalt.ui;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.AssetSource;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.graphics.internal.shared.Overlay;
import dev.basalt.input.Devices;
import dev.basalt.input.InputSink;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.locale.Localizer;
import dev.basalt.locale.Message;
import dev.basalt.locale.MessageBundle;
import dev.basalt.sprite.PixelRect;
import dev.basalt.sprite.SpriteSheet;
import dev.basalt.sprite.SpriteSlice;
import dev.basalt.text.Font;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A headless app of 400 by 300 with files in memory, and the hands of a player. */
public abstract class Fixture {
    protected App app;
    protected World world;
    protected AssetManager assets;
    protected Ui ui;
    protected InputSink sink;
    protected final List<String> log = new ArrayList<>();
    private final Map<String, byte[]> files = new ConcurrentHashMap<>();

    @BeforeEach
    void start() {
        app = App.start(
                unused -> {},
                LaunchOptions.of(LaunchOptions.Mode.HEADLESS).size(400, 300).threads(1));
        world = app.world();
        assets = world.resource(AssetManager.class);
        assets.blocking(true);
        assets.mount(path -> Optional.ofNullable(files.get(path))
                .map(bytes -> new AssetSource.File(
                        path, bytes.length, Arrays.hashCode(bytes), () -> new ByteArrayInputStream(bytes))));
        ui = world.resource(Ui.class);
        sink = world.resource(Devices.class).sink();
        world.resource(Localizer.class).language(Locale.ENGLISH);
    }

    @AfterEach
    void stop() {
        app.close();
    }

    public static byte[] dejaVu(String name) {
        try (InputStream in =
                Fixture.class.getResourceAsStream("/net/sf/jasperreports/fonts/dejavu/" + name + ".ttf")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    protected void put(String path, byte[] content) {
        files.put(path, content);
    }

    protected Asset<MessageBundle> bundle(String path, String text) {
        put(path, text.getBytes(StandardCharsets.UTF_8));
        return Asset.of(MessageBundle.class, path);
    }

    /** A bitmap font 8 high in which each of these characters is 4 wide, and so advances by 5; g descends by 2. */
    protected Font blocks(String characters) {
        List<SpriteSlice> slices = new ArrayList<>();
        for (int point : characters.codePoints().toArray()) {
            String name = point == ' ' ? "space" : Character.toString(point);
            PixelRect box = new PixelRect(4 * slices.size(), 0, 4, point == 'g' ? 8 : 6);
            SpriteSlice.Key key = new SpriteSlice.Key(0, box, null, point == 'g' ? new SpriteSlice.Pivot(0, 6) : null);
            slices.add(new SpriteSlice(Asset.of(SpriteSlice.class, "blocks#" + point), name, "", List.of(key)));
        }
        int width = 4 * slices.size();
        Asset<TextureData> image = assets.add("blocks.image", TextureData.of(width, 8, (x, y) -> Color.WHITE));
        var frame = new SpriteSheet.Frame(image, null, 0, 0, new PixelRect(0, 0, width, 8), 0, 0, 100, List.of());
        return Font.bitmap(assets.add("blocks", new SpriteSheet(width, 8, List.of(frame), List.of(), slices, image)));
    }

    protected void speakHebrew() {
        bundle("rtl.he.lang", "word = מילה");
        Localizer localizer = world.resource(Localizer.class);
        localizer.language(Locale.forLanguageTag("he"));
        localizer.text(Message.of(bundle("rtl.lang", "@language=en\n@translations=he\nword = word"), "word"));
    }

    /** A button that logs its name, which is also its id. */
    protected PushButton named(String name) {
        return Widgets.button(name, () -> log.add(name)).id(name);
    }

    protected String focus() {
        ui.settle();
        return ui.focused() == null ? "nothing" : ui.focused().id();
    }

    protected void tap(Key... keys) {
        for (Key key : keys) {
            sink.key(key, true);
            sink.key(key, false);
        }
    }

    protected void chord(Key modifier, Key... keys) {
        sink.key(modifier, true);
        tap(keys);
        sink.key(modifier, false);
    }

    protected void type(String text) {
        text.codePoints().forEach(sink::text);
    }

    protected void point(Widget<?> widget) {
        sink.cursor(widget.bounds().centerX(), widget.bounds().centerY());
    }

    protected void click(Widget<?> widget) {
        point(widget);
        mouse(true);
        mouse(false);
    }

    protected void mouse(boolean down) {
        sink.mouseButton(MouseButton.LEFT, down);
    }

    protected Overlay draw() {
        app.frame();
        ui.draw();
        return world.resource(Overlay.class);
    }
}
