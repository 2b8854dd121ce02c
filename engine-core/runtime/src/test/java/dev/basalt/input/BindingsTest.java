package dev.basalt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest {
    private static final Button JUMP = Button.of("jump", Key.SPACE);
    private static final Axis MOVE = Axis.of("move", Binding.pair(Key.A, Key.D));

    private final Bindings bindings = new Bindings();

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "tr-TR", "de-DE"})
    void textIsTheSameInEveryLocale(String tag) {
        Locale original = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            Map<Binding, String> forms = Map.of(
                    Binding.pair(Key.I, Key.DIGIT_1), "pair(key:i, key:digit_1)",
                    MouseAxis.X.times(-0.0025f).whileHeld(MouseButton.RIGHT),
                            "while_held(times(mouse:x, -0.0025), mouse:right)",
                    GamepadAxis.RIGHT_X.negative().perSecond(100), "per_second(negative(gamepad:right_x), 100)");
            forms.forEach((binding, text) -> {
                assertThat(binding.text()).isEqualTo(text);
                assertThat(Binding.parse(text.toUpperCase(Locale.ROOT))).isEqualTo(binding);
            });
            assertThat(Key.INSERT.whileHeld(Key.LEFT_SHIFT).label()).isEqualTo("Left Shift + Insert");
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void everyControlAndFactorReadsBack() {
        Random random = new Random(1);
        Stream.<Control[]>of(
                        Key.values(),
                        MouseButton.values(),
                        MouseAxis.values(),
                        GamepadButton.values(),
                        GamepadAxis.values())
                .flatMap(Stream::of)
                .forEach(control -> {
                    Binding binding = control.positive().times(Float.intBitsToFloat(random.nextInt(0x7f800000)));
                    assertThat(Binding.parse(binding.text())).isEqualTo(binding);
                    assertThat(binding.controls()).containsExactly(control);
                    assertThat(binding.label()).isNotBlank();
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                     | column 1: expected a control
            key:spce               | found 'key:spce'
            pair(key:a key:d)      | column 12: expected ','
            pair(key:a, key:d      | expected ')'
            key:a key:b            | column 7: expected the end
            times(mouse:x, fast)   | column 16: expected a number
            times(mouse:x, 1e99)   | must be finite
            per_second(mouse:x, 1) | is a motion already
            twice(key:a)           | expected pair
            """)
    void badTextIsExplained(String text, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Binding.parse(text))
                .withMessageContaining(message);
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Binding.parse("positive(".repeat(50_000)))
                .withMessageEndingWith("deep");
    }

    @Test
    void changesAreSavedWithoutDefaultsAndKeepUnknownActions() {
        bindings.load(0, Map.of("from.another.version", List.of("key:q")));
        bindings.rebind(0, JUMP, Key.J, GamepadButton.EAST).rebind(0, MOVE, Binding.pair(Key.A, Key.D));
        assertThat(bindings.save(0))
                .isEqualTo(Map.of("from.another.version", List.of("key:q"), "jump", List.of("key:j", "gamepad:east")));

        Bindings other = new Bindings().load(1, bindings.save(0));
        assertThat(other.of(1, JUMP)).containsExactly(Key.J, GamepadButton.EAST);
        assertThat(other.of(0, JUMP)).containsExactly(Key.SPACE);
        assertThat(other.reset(1).of(1, JUMP)).containsExactly(Key.SPACE);
    }

    @Test
    void aFailedLoadChangesNothing() {
        bindings.rebind(0, JUMP, Key.J);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bindings.load(0, Map.of("jump", List.of("key:k"), "move", List.of("oops"))))
                .withMessageStartingWith("Action move");
        assertThat(bindings.of(0, JUMP)).containsExactly(Key.J);
    }

    @Test
    void constantsAreListedByNameAndClashesFound() {
        assertThat(bindings.declare(BindingsTest.class).actions()).containsExactly(JUMP, MOVE);
        assertThat(bindings.rebind(0, JUMP, Key.D).using(0, Key.D)).containsExactly(JUMP, MOVE);
    }

    @Test
    void twoActionsCannotShareAName() {
        bindings.declare(JUMP, Button.of("jump", Key.SPACE));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bindings.declare(Axis.of("jump", Key.SPACE)))
                .withMessageContaining("button jump [key:space] and axis jump");
    }
}
