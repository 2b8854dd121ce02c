package dev.basalt.text;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Component;
import dev.basalt.ecs.Read;
import dev.basalt.locale.Localizer;
import dev.basalt.locale.Message;
import dev.basalt.locale.MessageBundle;
import dev.basalt.sprite.Facing;
import dev.basalt.sprite.Lit;
import dev.basalt.transform.Transform;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Text in the world, drawn among the sprites and in their pixels. With {@link Lit} it takes light and casts a shadow.
 * It is immutable: to change an entity's text, insert another.
 *
 * <pre>{@code world.spawn(Transform.at(4, 2, 0), Text.of(Texts.INN).style(sign).width(48), new Lit());}</pre>
 */
@Read
@Component(value = "basalt.text", requires = Transform.class)
public final class Text {
    /** The words, or a message's key. */
    private String text = "";

    /** Empty unless it is a message. */
    private String bundle = "";

    private Map<String, String> strings = new TreeMap<>();
    private Map<String, Double> numbers = new TreeMap<>();
    private TextStyle style = TextStyle.DEFAULT;
    private float width;
    private float pivotX = 0.5f;
    private float pivotY = 0.5f;
    private Facing facing = Facing.UPRIGHT;
    private int layer;
    private int order;

    Text() {}

    /** Returns a string, shown as it is. */
    public static Text of(String words) {
        Text made = new Text();
        made.text = Objects.requireNonNull(words, "words");
        return made;
    }

    /**
     * Returns a message, which each player sees in their own language.
     *
     * @throws IllegalArgumentException unless its arguments are strings, enums and numbers, which a save can hold
     */
    public static Text of(Message message) {
        Text made = of(message.key());
        made.bundle = message.bundle().path();
        message.arguments().forEach((name, value) -> {
            if (value instanceof Number number) {
                made.numbers.put(name, number.doubleValue());
            } else if (value instanceof CharSequence || value instanceof Enum<?>) {
                made.strings.put(name, value instanceof Enum<?> constant ? constant.name() : value.toString());
            } else {
                throw new IllegalArgumentException("Text in the world takes strings, enums and numbers, but {" + name
                        + "} of " + message.key() + " is a " + value.getClass().getSimpleName());
            }
        });
        return made;
    }

    /** Returns what it says in the player's language. */
    public String words(Localizer localizer) {
        if (bundle.isEmpty()) return text;
        Map<String, Object> arguments = new HashMap<>(strings);
        numbers.forEach(
                (name, value) -> arguments.put(name, value == value.longValue() ? (Object) value.longValue() : value));
        return localizer.text(new Message(Asset.of(MessageBundle.class, bundle), text, arguments));
    }

    /** Returns its style. */
    public TextStyle style() {
        return style;
    }

    /** Returns this text in another style. */
    public Text style(TextStyle other) {
        return with(copy -> copy.style = Objects.requireNonNull(other, "style"));
    }

    /** Returns the width of its box, or 0 if that is as wide as the words. */
    public float width() {
        return width;
    }

    /** Returns this text wrapped or clipped in a box of so many pixels. */
    public Text width(float pixels) {
        if (!(pixels >= 0 && Float.isFinite(pixels))) throw new IllegalArgumentException("A width cannot be " + pixels);
        return with(copy -> copy.width = pixels);
    }

    /** Returns the share of its box that lies left of its entity. */
    public float pivotX() {
        return pivotX;
    }

    /** Returns the share of its box that lies above its entity. */
    public float pivotY() {
        return pivotY;
    }

    /** Returns this text with another point of its box at the entity: from 0, 0 at the top left to 1, 1. */
    public Text pivot(float x, float y) {
        Text moved = with(copy -> copy.pivotX = x);
        moved.pivotY = y;
        return moved;
    }

    /** Returns how it stands. */
    public Facing facing() {
        return facing;
    }

    /** Returns this text standing another way. */
    public Text facing(Facing other) {
        return with(copy -> copy.facing = Objects.requireNonNull(other, "facing"));
    }

    /** Returns its layer among the sprites. */
    public int layer() {
        return layer;
    }

    /** Returns this text in another layer. */
    public Text layer(int other) {
        return with(copy -> copy.layer = other);
    }

    /** Returns its order among the sprites at its depth. */
    public int order() {
        return order;
    }

    /** Returns this text with another order. */
    public Text order(int other) {
        return with(copy -> copy.order = other);
    }

    private Text with(Consumer<Text> change) {
        Text copy = of(text);
        copy.bundle = bundle;
        copy.strings.putAll(strings);
        copy.numbers.putAll(numbers);
        copy.style = style;
        copy.width = width;
        copy.pivotX = pivotX;
        copy.pivotY = pivotY;
        copy.facing = facing;
        copy.layer = layer;
        copy.order = order;
        change.accept(copy);
        return copy;
    }
}
