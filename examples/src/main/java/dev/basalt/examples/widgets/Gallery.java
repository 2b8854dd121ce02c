package dev.basalt.examples.widgets;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.dialog;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.list;
import static dev.basalt.ui.Widgets.panel;
import static dev.basalt.ui.Widgets.progressBar;
import static dev.basalt.ui.Widgets.row;
import static dev.basalt.ui.Widgets.slider;
import static dev.basalt.ui.Widgets.spacer;
import static dev.basalt.ui.Widgets.textField;
import static dev.basalt.ui.Widgets.title;
import static dev.basalt.ui.Widgets.toggle;

import dev.basalt.app.App;
import dev.basalt.app.Engine;
import dev.basalt.app.Game;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets;
import dev.basalt.examples.Assets.Widgets.Words;
import dev.basalt.locale.Localizer;
import dev.basalt.math.Maths;
import dev.basalt.text.Font;
import dev.basalt.text.TextStyle;
import dev.basalt.ui.Align;
import dev.basalt.ui.Justify;
import dev.basalt.ui.Paint;
import dev.basalt.ui.Panel;
import dev.basalt.ui.Role;
import dev.basalt.ui.Scaling;
import dev.basalt.ui.ScrollList;
import dev.basalt.ui.Theme;
import dev.basalt.ui.Ui;
import java.util.Locale;

/** Every widget, for the mouse, the keyboard or a gamepad, in two themes and three languages. */
public final class Gallery implements Game {
    private static final int BERTHS = 12;
    private static final Role BACKDROP = Role.PLAIN.variant("backdrop");
    private static final Theme DARK = Theme.DARK.with(BACKDROP, s -> s.background(Paint.color(Color.srgb(0x10141a))));
    private static final Theme LIGHT = Theme.LIGHT.with(BACKDROP, s -> s.background(Paint.color(Color.srgb(0xdfe3e8))));

    private String captain = "Ada";
    private int crew = 3;
    private int port = 1;

    @Override
    public void setup(App app) {
        World world = app.world();
        Ui ui = world.resource(Ui.class).theme(DARK);
        Asset<TextureData> sea = world.resource(AssetManager.class).add("sea", TextureData.of(320, 90, Gallery::sea));
        Panel panels = row(voyage(ui, app), appearance(ui, world.resource(Localizer.class), sea));
        ui.open(column(panels.gap(20).align(Align.STRETCH))
                .role(BACKDROP)
                .fill()
                .center());
    }

    private Panel voyage(Ui ui, App app) {
        ScrollList ports = list().height(170);
        for (int i = 1; i <= 40; i++) {
            int number = i;
            ports.add(button(Words.port(number), () -> port = number).justify(Justify.START));
        }
        Runnable confirm = () -> ui.open(dialog(
                        label(Words.CONFIRM).maxWidth(320),
                        row(spacer(), button(Words.STAY, ui::back), button(Words.DEPART, app::quit))
                                .gap(10))
                .onCancel(ui::back));
        return panel(
                        title(Words.TITLE),
                        textField().placeholder(Words.NAME).maxLength(24).bind(() -> captain, name -> captain = name),
                        label(() -> Words.greeting(captain)),
                        row(
                                label(() -> Words.crew(crew)).grow(1),
                                slider(0, BERTHS)
                                        .step(1)
                                        .width(160)
                                        .bind(() -> crew, count -> crew = count.intValue())),
                        label(() -> Words.supplies(supplies())),
                        progressBar(this::supplies),
                        ports,
                        label(() -> Words.bound(Words.port(port))),
                        button(Words.DEPART, confirm).enabled(() -> crew > 0 && !captain.isBlank()))
                .width(380);
    }

    private double supplies() {
        return 1 - (double) crew / BERTHS;
    }

    private static Panel appearance(Ui ui, Localizer localizer, Asset<TextureData> picture) {
        Panel languages = row().gap(8), zooms = row(label(Words.ZOOM).grow(1)).gap(8);
        for (Locale language : localizer.languages(Assets.Widgets.WORDS)) {
            languages.add(button(Localizer.nameOf(language), () -> localizer.language(language))
                    .grow(1));
        }
        for (float zoom : new float[] {0.75f, 1, 1.25f}) {
            zooms.add(button(Math.round(100 * zoom) + "%", () -> ui.scaling(Scaling.display(zoom))));
        }
        return panel(
                        title(Words.LOOKS),
                        image(Paint.image(picture)),
                        toggle(Words.LIGHT).onChange(light -> ui.theme(light ? LIGHT : DARK)),
                        languages,
                        zooms,
                        spacer(),
                        label("Waves afford fine voyages: kerning, ligatures and justified lines, with Ελληνικά,"
                                        + " русский, עברית and العربية in one paragraph.")
                                .textStyle(text -> text.font(Font.SERIF)
                                        .align(TextStyle.Align.JUSTIFY)
                                        .lineSpacing(1.2f)),
                        label("A line that is too long for its box ends in an ellipsis.")
                                .textStyle(text -> text.font(Font.MONO)
                                        .size(13)
                                        .wrap(false)
                                        .ellipsis(true)))
                .width(360);
    }

    private static Color sea(int x, int y) {
        float sun = Maths.clamp(22 - (float) Math.sqrt((x - 220) * (x - 220) + (y - 52) * (y - 52)), 0, 1);
        Color color =
                Color.srgb(0x2b3a67).lerp(Color.srgb(0xf2a541), y * y / 5000f).lerp(Color.srgb(0xfff1d0), sun);
        for (int wave = 0; wave < 3; wave++) {
            float crest = 58 + 10 * wave + (1 + wave) * Maths.sin(x / (7f + 5 * wave) + wave);
            color = color.lerp(Color.srgb(0x2f5d7c).times(1f / (1 + wave)), Maths.clamp(y - crest, 0, 1));
        }
        return color;
    }

    public static void main(String[] args) {
        Engine.run(new Gallery(), args);
    }
}
