package dev.basalt.examples.lantern.menu;

import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.image;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.row;

import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets.Lantern.Menu.Slices;
import dev.basalt.examples.Assets.Lantern.Words;
import dev.basalt.examples.lantern.Controls;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.input.Action;
import dev.basalt.input.Bindings;
import dev.basalt.locale.Message;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Label;
import dev.basalt.ui.Paint;
import dev.basalt.ui.Panel;
import dev.basalt.ui.Role;

/** Hearts, embers, the level's name as it begins, and the keys. */
final class Hud {
    private static final int MOST_HEARTS = 4;
    private static final double BANNER_SECONDS = 4;
    private static final double HINT_SECONDS = 9;

    private final World world;
    private final Session session;
    /** 0 on the title screen. */
    private int level;

    private double levelBegan;

    Hud(World world, Session session) {
        this.world = world;
        this.session = session;
    }

    Panel root() {
        Paint full = Paint.slice(Slices.HEART), empty = Paint.slice(Slices.HEART_EMPTY);
        Panel hearts = row().gap(1).anchor(Anchor.TOP_START).margin(5);
        for (int i = 0; i < MOST_HEARTS; i++) {
            int heart = i;
            hearts.add(image(() -> heart < session.progress().hearts ? full : empty)
                    .visible(() -> heart < session.progress().maxHearts));
        }
        Panel embers = row(
                image(Paint.slice(Slices.EMBER)),
                label(() -> Words.embers(session.progress().embers, session.progress().emberTotal)));
        Panel banner =
                column(label(() -> Words.level(session.progress().level)).role(Role.TITLE), image(Look.FLOURISH));
        Panel hints = row(
                prompt(Controls.LEFT, Words.LEFT),
                prompt(Controls.RIGHT, Words.RIGHT),
                prompt(Controls.JUMP, Words.JUMP),
                prompt(Controls.SWING, Words.SWING));
        return column(
                        hearts,
                        embers.gap(2).anchor(Anchor.TOP_END).margin(4, 5, 0, 0),
                        banner.anchor(Anchor.TOP).margin(28).opacity(() -> BANNER_SECONDS - age()),
                        hints.gap(8)
                                .anchor(Anchor.BOTTOM)
                                .margin(3)
                                .opacity(() -> HINT_SECONDS - age())
                                .visible(this::teaches),
                        prompt(Controls.TALK, Words.TALK)
                                .anchor(Anchor.BOTTOM)
                                .margin(3)
                                .visible(this::offersTalk))
                .fill()
                .opacity(() -> world.resource(Pace.class).paused() ? 0 : 1)
                .visible(() -> session.phase() == Phase.PLAYING);
    }

    void follow() {
        int now = session.phase() == Phase.TITLE ? 0 : session.progress().level;
        if (now != level) levelBegan = session.now();
        level = now;
    }

    private double age() {
        return session.now() - levelBegan;
    }

    private boolean teaches() {
        return level == 1 && age() < HINT_SECONDS && !offersTalk();
    }

    private boolean offersTalk() {
        return session.progress().canTalk;
    }

    private Label prompt(Action action, Message name) {
        return label(() -> Words.prompt(Options.keyOf(world.resource(Bindings.class), action), name));
    }
}
