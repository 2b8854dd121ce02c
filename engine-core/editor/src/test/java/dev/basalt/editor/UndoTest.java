package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Material;
import dev.basalt.ecs.Name;
import dev.basalt.editor.internal.edit.Workbench;
import dev.basalt.transform.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UndoTest extends Yard {
    private List<Object> state() {
        return List.of(
                world.hash(), world.resource(AssetManager.class).load(PAINT).roughness());
    }

    @ParameterizedTest
    @CsvSource({"1, 268435456", "2, 268435456", "3, 150000"})
    void randomEditsAllUndoneGiveBackTheFirstHash(long seed, long budget) {
        Workbench bench = world.resource(Workbench.class);
        bench.limitHistory(budget);
        Random random = new Random(seed);
        List<List<Object>> states = new ArrayList<>(List.of(state()));
        for (int i = 0; i < 150; i++) {
            // An instance is never made again from its file, so its snapshot would have to stay.
            Edit edit = randomEdit(random);
            if (budget < 1 << 20 && edit.label().endsWith(".scene")) continue;
            if (attempt(edit)) states.add(state());
            assertThat(bench.historyBytes()).isLessThanOrEqualTo(budget);
        }
        assertThat(states).hasSizeGreaterThan(80);

        for (int i = states.size() - 2; i >= 0; i--) {
            assertThat(session.undo()).isTrue();
            assertThat(state()).isEqualTo(states.get(i));
        }
        assertThat(session.undo()).isFalse();
        assertThat(session.isDirty()).isFalse();
        for (List<Object> state : states.subList(1, states.size())) {
            assertThat(session.redo()).isTrue();
            assertThat(state()).isEqualTo(state);
        }
        assertThat(session.redo()).isFalse();
    }

    @Test
    void aBudgetTooSmallForTwoSnapshotsStillUndoes() {
        world.resource(Workbench.class).limitHistory(0);
        long first = world.hash();
        for (int i = 0; i < 5; i++) session.apply(Edit.move(v(1, 0, 0), named("post")));
        for (int i = 0; i < 5; i++) session.undo();
        assertThat(world.hash()).isEqualTo(first);
    }

    @Test
    void aDryRunTellsWhyAndChangesNothing() {
        long first = world.hash();
        assertThat(session.dryRun(Edit.delete(named("cart")))).isEmpty();
        assertThat(session.dryRun(Edit.reparent(named("wheel"), named("cart"))).orElseThrow())
                .contains("its own ancestor");
        assertThat(world.hash()).isEqualTo(first);
        assertThat(session.undoLabel()).isEmpty();
        assertThat(session.isDirty()).isFalse();
    }

    @Test
    void aGroupWhoseLastPartFailsLeavesNothingBehind() {
        List<Object> first = state();
        Edit group = Edit.all(
                "Group",
                Edit.material(PAINT, Material.builder().roughness(0).build()),
                Edit.create("new"),
                Edit.delete(named("cart")),
                Edit.rename(named("wheel"), "gone"));
        assertThatThrownBy(() -> session.apply(group))
                .isInstanceOf(BasaltException.class)
                .hasMessageMatching("Group: .* does not exist");
        assertThat(state()).isEqualTo(first);
    }

    @Test
    void aDragIsOneStepAndEqualsItsLastEditAlone() {
        long crate = crates()[0];
        long first = world.hash();
        session.apply(Edit.place(crate, new Matrix4x3f().translation(9, 1, 0)));
        long direct = world.hash();
        session.undo();

        for (int x = 1; x <= 9; x++) session.preview(Edit.place(crate, new Matrix4x3f().translation(x, 1, 0)));
        assertThatThrownBy(() -> session.preview(Edit.place(crate, new Matrix4x3f().scaling(0))))
                .hasMessageContaining("no size");
        assertThat(positionOf(crate).x).isEqualTo(9);
        session.commit();
        assertThat(world.hash()).isEqualTo(direct);
        session.undo();
        assertThat(world.hash()).isEqualTo(first);

        session.preview(Edit.move(v(5, 0, 0), named("post")));
        session.preview(Edit.move(v(1, 0, 0), named("post")));
        assertThat(positionOf(named("post")).x).isEqualTo(-9);
        session.cancel();
        session.preview(Edit.rename(named("post"), "post"));
        session.commit();
        assertThat(world.hash()).isEqualTo(first);
        assertThat(session.redoLabel()).contains("Place");
    }

    @Test
    void aNewEditDropsWhatCouldBeRedone() {
        session.apply(Edit.create("one"));
        session.undo();
        session.apply(Edit.create("two"));
        assertThat(session.redo()).isFalse();
        assertThat(session.undoLabel()).contains("Create two");
    }

    @Test
    void aChangeFromOutsideOutlivesAnEditThatIsRefusedOrUndone() {
        long outsider = world.spawn(new Name("outsider"));
        attempt(Edit.delete(12345));
        session.apply(Edit.create("one"));
        session.undo();
        assertThat(world.isAlive(outsider)).isTrue();
    }

    @Test
    void anEditKeepsNoTieToTheValuesThatItWasGiven() {
        Bag bag = new Bag();
        Vector3f position = v(1, 2, 3);
        Edit edit = Edit.create("bag", bag, new Transform(position, new Quaternionf(), new Vector3f(1)));
        bag.items.add("later");
        position.zero();
        long one = session.apply(edit)[0], two = session.apply(edit)[0];
        assertThat(world.get(one, Bag.class)).isNotSameAs(world.get(two, Bag.class));
        assertThat(world.get(one, Bag.class).items).isEmpty();
        assertThat(positionOf(one)).isEqualTo(v(1, 2, 3));
    }
}
