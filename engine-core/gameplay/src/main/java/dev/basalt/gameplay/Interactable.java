package dev.basalt.gameplay;

import dev.basalt.ecs.Component;
import dev.basalt.transform.Transform;
import java.util.Objects;

/**
 * Something that a player who is near and looks at it is prompted to use. Using it sends an {@link Interacted}.
 *
 * <pre>{@code
 * world.spawn(Transform.at(4, 1, 0), Collider.box(1, 1, 1), Interactable.of("Open").range(2).hold(0.5f));
 * }</pre>
 *
 * <p>Each method changes this one and returns it, so a system can turn "Open" into "Close".
 */
@Component(value = "basalt.interactable", requires = Transform.class)
public final class Interactable {
    String prompt = "";
    float range = 2;
    float hold;
    float height;
    boolean available = true;

    Interactable() {}

    /** Returns one that is used with a press from within 2 m. The prompt is a text, or a key for the game to translate. */
    public static Interactable of(String prompt) {
        return new Interactable().prompt(prompt);
    }

    /** Returns what using it does, in the player's words. */
    public String prompt() {
        return prompt;
    }

    /** Sets what using it does, in the player's words. */
    public Interactable prompt(String text) {
        prompt = Objects.requireNonNull(text, "An Interactable needs a prompt");
        return this;
    }

    /** Sets from how far it can be used: the distance from the user's position to its own point. */
    public Interactable range(float metres) {
        range = checked("range", metres, 0);
        return this;
    }

    /** Sets for how long the button must be held. At 0 a press does it. */
    public Interactable hold(float seconds) {
        hold = checked("hold", seconds, 0);
        return this;
    }

    /** Sets how far above its position its point is, for a thing whose position is on the floor. */
    public Interactable height(float metres) {
        height = checked("height", metres, -1e6f);
        return this;
    }

    /** Returns whether it can be used now. */
    public boolean available() {
        return available;
    }

    /** Sets whether it can be used now. */
    public Interactable available(boolean on) {
        available = on;
        return this;
    }

    private static float checked(String name, float value, float least) {
        if (!(value >= least && value <= 1e6f)) {
            throw new IllegalArgumentException("An Interactable's " + name + " cannot be " + value);
        }
        return value;
    }
}
