package dev.basalt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.ecs.Event;
import dev.basalt.save.Farm;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.Tree;
import dev.basalt.save.internal.tree.TreeWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class TickCommandTest {
    private static TickInput throughBytes(TickInput input) {
        ByteBuffer bytes = ByteBuffer.allocate(input.byteSize());
        input.write(bytes);
        assertThat(bytes.hasRemaining()).isFalse();
        return new TickInput().read(bytes.flip());
    }

    @Test
    void commandsArriveBySeatAndInOrderWithTheirTrueSeat() {
        TickInput peer = new TickInput();
        peer.of(0).command(new Farm.Gift(9, 1, "a")).command(new Farm.Gift(9, 2, "b"));
        TickInput merged = new TickInput();
        merged.of(3)
                .command(new Farm.Gift(0, 8, "replaced"))
                .set(throughBytes(peer).of(0));
        merged.of(1).command(new Farm.Gift(0, 3, "c"));
        assertThat(throughBytes(merged))
                .isEqualTo(merged)
                .hasSameHashCodeAs(merged)
                .isNotEqualTo(peer);
        try (App app = Farm.start(new Farm())) {
            app.world().resource(InputFeed.class).source((world, input) -> input.set(merged));
            app.tick();
            assertThat(app.world().resource(Farm.Ledger.class).gifts).isEqualTo((1003 * 31 + 3001) * 31 + 3002);
        }
    }

    @Test
    void anEventThatIsNoCommandIsRefusedAndIsDroppedIfItArrives() {
        Farm.Reaped event = new Farm.Reaped(Farm.Crop.BEANS, "cheat");
        assertThatThrownBy(() -> new TickInput().of(0).command(event)).hasMessageContaining("@TickCommand");
        byte[] forged = ByteWriter.collect(out -> {
            out.text("farm.reaped");
            out.count(1);
            out.tree(TreeWriter.exact().write(event, Farm.Reaped.class));
        });
        try (App app = Farm.start(new Farm())) {
            app.world().resource(InputFeed.class).source((world, input) -> {
                input.add(new SentCommand(0, forged));
                input.add(new SentCommand(0, new byte[] {-1, -1}));
            });
            app.tick();
            assertThat(app.world().resource(Farm.Ledger.class).reaped).isZero();
        }
    }

    @TickCommand
    @Event("test.letter")
    record Letter(@Nullable String subject, List<String> lines) {}

    @Test
    void onlyANullableFieldHoldsNull() {
        TickInput local = new TickInput();
        local.of(0).command(new Letter(null, List.of()));
        assertThat(local.commandCount()).isOne();
        assertThatThrownBy(() -> local.of(0).command(new Letter("", Arrays.asList("a", null))))
                .hasMessage("Letter.lines holds null, but is not @Nullable");
        byte[] noteless = ByteWriter.collect(out -> {
            out.text("farm.gift");
            out.count(1);
            out.tree(Tree.object().put("coins", Tree.of(5L)).put("note", Tree.NULL));
        });
        try (App app = Farm.start(new Farm())) {
            app.world().resource(InputFeed.class).source((world, input) -> input.add(new SentCommand(0, noteless)));
            app.tick();
            assertThat(app.world().resource(Farm.Ledger.class).gifts).isZero();
        }
    }

    @Test
    void aCommandThatIsCutShortOrTooLargeIsRefused() {
        TickInput input = new TickInput();
        input.of(0).command(new Farm.Gift(0, 1, "note"));
        ByteBuffer bytes = ByteBuffer.allocate(input.byteSize());
        input.write(bytes);
        for (int length = 0; length < bytes.capacity(); length++) {
            ByteBuffer part = bytes.slice(0, length);
            assertThatThrownBy(() -> new TickInput().read(part)).hasMessageContaining("cut short");
        }
        assertThatThrownBy(() -> input.of(0).command(new Farm.Gift(0, 1, "x".repeat(70_000))))
                .hasMessageContaining("the limit is 65536");
    }
}
