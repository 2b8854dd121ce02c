package dev.basalt.examples.lantern.menu;

import static dev.basalt.ui.Widgets.button;
import static dev.basalt.ui.Widgets.column;
import static dev.basalt.ui.Widgets.label;
import static dev.basalt.ui.Widgets.panel;

import dev.basalt.app.Pace;
import dev.basalt.ecs.World;
import dev.basalt.examples.Assets.Lantern.Words;
import dev.basalt.examples.lantern.Order;
import dev.basalt.examples.lantern.Phase;
import dev.basalt.examples.lantern.Talk;
import dev.basalt.input.Control;
import dev.basalt.input.GamepadButton;
import dev.basalt.input.Key;
import dev.basalt.input.MouseButton;
import dev.basalt.locale.Localizer;
import dev.basalt.locale.Message;
import dev.basalt.ui.Anchor;
import dev.basalt.ui.Justify;
import dev.basalt.ui.Panel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the keeper says, typed out, and the answers. A press or a click while it is being typed shows all of it. */
final class Dialogue {
    private static final int MOST_ANSWERS = 2;
    private static final double LETTERS_PER_SECOND = 55;

    private final World world;
    private final Session session;
    private @Nullable Talk shown;
    private double began;
    private boolean finished;

    Dialogue(World world, Session session) {
        this.world = world;
        this.session = session;
    }

    /** The keeper's words, and then each answer. */
    static List<Message> lines(Talk talk) {
        return switch (talk) {
            case GREETING -> List.of(Words.GREETING, Words.GREETING_ASK, Words.GREETING_OFFER);
            case STORY -> List.of(Words.STORY, Words.STORY_NEXT);
            case GIFT -> List.of(Words.GIFT, Words.GIFT_HEART, Words.GIFT_LIGHT);
            case FAREWELL -> List.of(Words.FAREWELL, Words.FAREWELL_BYE);
        };
    }

    Panel root() {
        Panel box = panel(
                label(Words.KEEPER).textStyle(text -> text.color(Look.AMBER)),
                label(() -> line(0)).reveal(this::letters).margin(0, 0, 2, 0));
        for (int i = 0; i < MOST_ANSWERS; i++) {
            int choice = i;
            box.add(button(label(() -> line(1 + choice)), () -> session.send(Order.Kind.ANSWER, choice))
                    .id("answer-" + choice)
                    .justify(Justify.START)
                    .opacity(() -> finished ? 1 : 0)
                    .enabled(() -> finished)
                    .visible(() -> choice < session.progress().talk.choices()));
        }
        Panel hurry = column().visible(() -> !finished);
        for (Control control : List.<Control>of(Key.ENTER, Key.SPACE, GamepadButton.SOUTH, MouseButton.LEFT)) {
            hurry.on(control, () -> finished = true);
        }
        return box.add(hurry.anchor(Anchor.CENTER))
                .width(300)
                .anchor(Anchor.TOP)
                .opacity(() -> world.resource(Pace.class).paused() ? 0 : 1)
                .margin(4)
                .visible(() -> session.phase() == Phase.TALKING);
    }

    void follow() {
        Talk talk = session.phase() == Phase.TALKING ? session.progress().talk : null;
        if (talk != shown) {
            shown = talk;
            began = session.now();
            finished = false;
        }
        if (talk != null && !finished) {
            finished =
                    letters() >= world.resource(Localizer.class).text(line(0)).length();
        }
    }

    private Message line(int index) {
        return lines(session.progress().talk).get(index);
    }

    private int letters() {
        return finished ? Integer.MAX_VALUE : (int) ((session.now() - began) * LETTERS_PER_SECOND);
    }
}
