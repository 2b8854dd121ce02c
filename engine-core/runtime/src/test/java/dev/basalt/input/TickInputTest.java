package dev.basalt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.basalt.math.Ray;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TickInputTest {
    private static final Button JUMP = Button.of("jump");
    private static final Axis MOVE = Axis.of("move");

    @Test
    void bytesArePinned() {
        assertThat(bytes(new TickInput())).containsExactly(1, 0);
        assertThat(HexFormat.of().formatHex(bytes(sample())))
                .isEqualTo("0103" + "02000000" + "d03c3af81f545b00" + "00000100" + "51fc02efdeeb5801" + "0080ffff"
                        + "0100000000000000" + "0000803f000000400000404000000000000080bf00000000");
    }

    @Test
    void theOrderOfFillingDoesNotShowAndEverythingReadsBack() {
        Random random = new Random(1);
        List<Consumer<TickInput>> edits = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            int seat = random.nextInt(TickInput.MAX_SEATS);
            Axis axis = Axis.of("axis" + i);
            float value = (float) random.nextGaussian() * 20_000;
            edits.add(input ->
                    input.of(seat).axis(axis, value).hold(JUMP).pointer(new Ray().set(seat, 0, 0, 1, seat, 3)));
        }
        TickInput first = new TickInput();
        edits.forEach(edit -> edit.accept(first));
        Collections.shuffle(edits, random);
        TickInput second = new TickInput();
        second.of(5).axis(MOVE, 1);
        edits.forEach(edit -> edit.accept(second));
        second.of(5).axis(MOVE, 0);

        assertThat(bytes(second)).isEqualTo(bytes(first));
        assertThat(sample().read(ByteBuffer.wrap(bytes(first))))
                .isEqualTo(first)
                .hasSameHashCodeAs(first);
    }

    @Test
    void damagedBytesAreRefusedOrReadFaithfully() {
        byte[] good = bytes(sample());
        for (int length = 0; length < good.length; length++) {
            ByteBuffer cut = ByteBuffer.wrap(good, 0, length);
            assertThatIllegalArgumentException().isThrownBy(() -> new TickInput().read(cut));
            assertThat(cut.position()).isZero();
        }
        for (int bit = 0; bit < good.length * 8; bit++) {
            byte[] damaged = good.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            TickInput input = sample();
            try {
                assertThat(damaged).startsWith(bytes(input.read(ByteBuffer.wrap(damaged))));
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("Cannot read the tick input");
                assertThat(input).isEqualTo(new TickInput());
            }
        }
    }

    @Test
    void aNewerVersionIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TickInput().read(ByteBuffer.wrap(new byte[] {2, 0})))
                .withMessageContaining("version 2");
    }

    @Test
    void aSeatCanMoveToAnotherInput() {
        TickInput merged = new TickInput();
        merged.of(0).hold(JUMP).pointer(new Ray());
        merged.of(0).set(sample().of(1));
        merged.of(7).set(sample().of(0));

        TickInput expected = new TickInput();
        expected.of(0).axis(MOVE, -0.5f);
        expected.of(7).hold(JUMP).pointer(new Ray().set(1, 2, 3, 0, -1, 0));
        assertThat(merged).isEqualTo(expected);
    }

    @Test
    void misuseIsExplained() {
        TickInput input = new TickInput();
        assertThatIllegalArgumentException().isThrownBy(() -> input.of(64)).withMessageContaining("0 to 63");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> input.of(0).axis(MOVE, Float.NaN))
                .withMessageContaining("move");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> input.of(0).hold(Button.local("menu")))
                .withMessageContaining("menu is local");
    }

    private static TickInput sample() {
        TickInput input = new TickInput();
        input.of(0).hold(JUMP).pointer(new Ray().set(1, 2, 3, 0, -1, 0));
        input.of(1).axis(MOVE, -0.5f);
        return input;
    }

    private static byte[] bytes(TickInput input) {
        ByteBuffer buffer = ByteBuffer.allocate(input.byteSize());
        input.write(buffer);
        assertThat(buffer.hasRemaining()).isFalse();
        return buffer.array();
    }
}
