package dev.basalt.examples.arena.view;

import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.progressBar;
import static dev.basalt.ui.Widgets.row;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Color;
import dev.basalt.asset.TextureData;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.World;
import dev.basalt.examples.arena.rules.Controls;
import dev.basalt.examples.arena.rules.Health;
import dev.basalt.examples.arena.rules.Hero;
import dev.basalt.examples.arena.rules.Match;
import dev.basalt.examples.arena.rules.Waves;
import dev.basalt.gameplay.PlayerActions;
import dev.basalt.gameplay.Prompts;
import dev.basalt.input.Action;
import dev.basalt.input.Binding;
import dev.basalt.input.Bindings;
import dev.basalt.math.Maths;
import dev.basalt.text.Font;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Image;
import dev.basalt.ui.Label;
import dev.basalt.ui.Paint;
import dev.basalt.ui.Panel;
import dev.basalt.ui.ProgressBar;
import dev.basalt.ui.Role;
import dev.basalt.ui.Theme;
import dev.basalt.ui.Widget;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Health, weapons, the crosshair, the wave and the radar, for this machine's hero. */
final class Hud {
    /** The size that it is designed for, in its own units. */
    static final float WIDTH = 1280;

    static final float HEIGHT = 720;

    static final Color SHADE = Color.linear(0.005f, 0.008f, 0.014f).alpha(0.78f);
    static final Color GOLD = Color.srgb(0xffc857);
    static final Color GREEN = Color.srgb(0x5fe07a);
    static final Color BLUE = Color.srgb(0x4cc8ff);
    static final Color RED = Color.srgb(0xff4633);

    private final World world;
    private final Viewer viewer;
    private final Radar radar;
    private final Tags tags;
    private Match match = new Match();
    private Hero hero = new Hero(0, 0, false, 0, 1, 0);
    private Health health = new Health(1, 1, 0, new Vector3f());
    /** These fade from 1 after a hit given and a hit taken. */
    private float struck;

    private float stung;
    private long epoch = -1;

    Hud(World world, Viewer viewer) {
        this.world = world;
        this.viewer = viewer;
        tags = new Tags(world);
        radar = new Radar(world);
    }

    void update() {
        long self = viewer.hero(world);
        tags.update(self);
        match = Match.of(world);
        radar.update(self);
        float dt = world.resource(FrameTime.class).dt();
        struck = Math.max(0, struck - 6 * dt);
        stung = Math.max(0, stung - 3 * dt);
        if (self == Entities.NONE) return;
        Hero now = world.get(self, Hero.class);
        Health left = world.get(self, Health.class);
        // What a loaded hero has been through is no news.
        if (epoch == world.epoch()) {
            if (now.hits() > hero.hits()) struck = 1;
            if (left.wounds() > health.wounds()) stung = 1;
        }
        epoch = world.epoch();
        hero = now;
        health = left;
    }

    Panel root() {
        return column(
                        sting().fill().opacity(() -> stung),
                        tags.root(),
                        crosshair().anchor(Anchor.CENTER),
                        vitals().anchor(Anchor.BOTTOM_START).margin(22),
                        standing().anchor(Anchor.TOP_START).margin(22),
                        radar.root().anchor(Anchor.TOP_END).margin(22),
                        banner().anchor(Anchor.TOP).margin(22),
                        prompt().anchor(Anchor.BOTTOM).margin(150),
                        keys().anchor(Anchor.BOTTOM_END).margin(22))
                .fill()
                .clickThrough();
    }

    /** Red round the edges of the picture. */
    private Image sting() {
        int size = 64;
        TextureData rim = TextureData.of(size, size, (x, y) -> {
            float out = Maths.length((2f * x + 1) / size - 1, (2f * y + 1) / size - 1);
            return Color.linear(0.5f, 0, 0).alpha(0.8f * Maths.smoothstep(0.75f, 1.5f, out));
        });
        return image(Paint.image(world.resource(AssetManager.class).add("arena/sting", rim)))
                .stretch();
    }

    private Panel crosshair() {
        Panel marks = column().size(30, 30),
                hit = column().size(30, 30).opacity(() -> struck).anchor(Anchor.CENTER);
        for (Anchor side : List.of(Anchor.TOP, Anchor.BOTTOM)) {
            marks.add(box(Color.WHITE).size(2, 8).anchor(side));
        }
        for (Anchor side : List.of(Anchor.START, Anchor.END)) {
            marks.add(box(Color.WHITE).size(8, 2).anchor(side));
        }
        hit.style(style -> style.background(
                Paint.color(Color.TRANSPARENT).border(2.5f, GOLD).radius(15)));
        return marks.add(box(Color.WHITE).size(2, 2).anchor(Anchor.CENTER), hit);
    }

    private Panel vitals() {
        return card(
                gauge(
                        "HEALTH",
                        bar(() -> health.points() / health.most(), GREEN).height(14)),
                gauge("RIFLE", bar(() -> 1 - hero.heat(), BLUE)).visible(() -> !hero.jammed()),
                gauge("COOLING", bar(() -> 1 - hero.heat(), RED)).visible(() -> hero.jammed()),
                gauge("GRENADE", bar(() -> hero.grenade(), GOLD)).opacity(() -> hero.grenade() < 1 ? 0.5 : 1));
    }

    private Panel standing() {
        return card(
                text(() -> "WAVE " + Math.max(1, match.wave()) + " OF " + Waves.COUNT, 19, GOLD),
                text(() -> match.left() + (match.left() == 1 ? " enemy left" : " enemies left"), 14, Color.WHITE)
                        .visible(() -> match.phase() == Match.Phase.FIGHTING),
                text(() -> "Score " + match.score(), 14, Color.WHITE),
                text(() -> viewer.session, 14, BLUE).visible(() -> !viewer.session.isEmpty()));
    }

    private Panel banner() {
        return card(text(this::news, 22, Color.WHITE)).visible(() -> !news().isEmpty());
    }

    private String news() {
        if (!viewer.joining.isEmpty()) return "Joining " + viewer.joining;
        return switch (match.phase()) {
            case RESTING -> match.wave() == 0 ? "Sound the gong to begin" : "Wave cleared. Sound the gong";
            case FIGHTING ->
                health.points() <= 0
                        ? "A comrade can revive you"
                        : match.seconds() < 2.5f ? "Wave " + match.wave() : "";
            case WON, LOST -> "";
        };
    }

    private Panel prompt() {
        Prompts prompts = world.resource(Prompts.class);
        return card(
                        text(() -> prompts.line(viewer.seat), 18, GOLD).id("prompt"),
                        bar(() -> prompts.progress(viewer.seat), GOLD).visible(() -> prompts.progress(viewer.seat) > 0))
                .visible(() -> prompts.target(viewer.seat) != Entities.NONE && health.points() > 0);
    }

    private Panel keys() {
        return card(
                        hint(PlayerActions.JUMP, "Jump"),
                        hint(PlayerActions.RUN, "Run"),
                        hint(Controls.FIRE, "Fire"),
                        hint(Controls.LOB, "Grenade"),
                        hint(View.MENU, "Menu"))
                .visible(() -> match.wave() == 0);
    }

    private Panel hint(Action action, String name) {
        return row(text(() -> name, 13, Color.WHITE).width(75), text(() -> key(action), 13, GOLD));
    }

    private String key(Action action) {
        List<Binding> bindings = world.resource(Bindings.class).of(0, action);
        return bindings.isEmpty() ? "" : bindings.get(0).label();
    }

    private static Panel gauge(String name, ProgressBar bar) {
        return row(text(() -> name, 11, Color.WHITE).width(68), bar);
    }

    private static ProgressBar bar(DoubleSupplier share, Color color) {
        return progressBar(share)
                .size(190, 7)
                .theme(Theme.BARE
                        .with(
                                Role.PROGRESS,
                                style -> style.background(
                                        Paint.color(Color.WHITE.alpha(0.06f)).radius(3)))
                        .with(
                                Role.PROGRESS_FILL,
                                style -> style.background(Paint.color(color).radius(3))));
    }

    private static Label text(Supplier<String> words, float size, Color color) {
        return label(words).textStyle(style -> style.font(Font.BOLD).size(size).color(color));
    }

    private static Panel card(Widget<?>... lines) {
        return column(lines)
                .gap(5)
                .padding(10, 14, 10, 14)
                .style(style -> style.background(Paint.color(SHADE).radius(8)));
    }

    static Panel box(Color color) {
        return column().style(style -> style.background(Paint.color(color)));
    }
}
