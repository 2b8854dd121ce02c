package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.spi.StateBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DeepCopyTest extends WorldFixture {
    sealed interface Step {
        record Wait(int ticks) implements Step {}

        record Say(String line, List<Step> then) implements Step {}
    }

    static class Node {
        final List<Node> children = new ArrayList<>();
        String label;
    }

    static class Base {
        private double inherited;
    }

    @Component("test.blackboard")
    @SuppressWarnings("determinism")
    static final class Blackboard extends Base {
        final Map<String, List<Integer>> lists = new LinkedHashMap<>();
        final Map<Fixtures.Mode, Long> hashed = new HashMap<>();
        final Vector3f home = new Vector3f();
        final int[] fixed = new int[2];
        final List<String> constant = List.of("a");
        Set<String> sorted = new TreeSet<>(Comparator.reverseOrder());
        Deque<Step> plan = new ArrayDeque<>();
        float[][] grid;
        boolean[] flags = {true, false};
        Node tree;
        Character letter;
        transient Object cache;
        private byte secret;
    }

    private static Blackboard filled() {
        Blackboard board = new Blackboard();
        board.lists.put("z", Arrays.asList(1, null, 3));
        board.lists.put("a", null);
        board.hashed.putAll(Map.of(Fixtures.Mode.OVER, 1L, Fixtures.Mode.MENU, Long.MIN_VALUE));
        board.home.set(1, 2, 3);
        board.fixed[1] = 9;
        board.sorted.addAll(List.of("a", "c", "b"));
        board.plan.add(new Step.Say("héllo", List.of(new Step.Wait(3))));
        board.grid = new float[][] {{1}, null, {2, 3}};
        board.tree = new Node();
        board.tree.children.add(new Node());
        board.tree.children.get(0).label = "leaf";
        board.letter = 'q';
        board.secret = -5;
        ((Base) board).inherited = 2.5;
        return board;
    }

    @Test
    void aWholeObjectGraphIsCopiedAndKeepsItsOrders() {
        long entity = world.spawn(filled());
        long hash = world.hash();
        Snapshot snapshot = world.snapshot();
        world.get(entity, Blackboard.class).tree.children.get(0).label = "changed";
        assertThat(world.hash()).isNotEqualTo(hash);
        world.despawn(entity);
        world.restore(snapshot);
        Blackboard copy = world.get(entity, Blackboard.class);
        assertThat(copy).usingRecursiveComparison().isEqualTo(filled());
        assertThat(copy.lists.keySet()).containsExactly("z", "a");
        assertThat(world.hash()).isEqualTo(hash);
        copy.sorted.add("d");
        assertThat(copy.sorted).containsExactly("d", "c", "b", "a");
    }

    @Test
    void transientFieldsAreLeftAlone() {
        Blackboard board = filled();
        world.spawn(board);
        long hash = world.hash();
        Snapshot snapshot = world.snapshot();
        board.cache = "warm";
        world.restore(snapshot);
        assertThat(board.cache).isEqualTo("warm");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Resource("test.samples")
    static final class Samples implements Snapshotted {
        float[] values = new float[0];
        int count;

        @Override
        public void save(StateBuffer out) {
            out.putInt(count);
            out.putFloats(values, count);
        }

        @Override
        public void load(StateBuffer in) {
            count = in.getInt();
            values = new float[count];
            in.getFloats(values, count);
        }
    }

    @Test
    void aClassThatCopiesItselfCanLeaveOutSpareCapacity() {
        Samples samples = new Samples();
        samples.values = new float[] {1, 2, 99};
        samples.count = 2;
        world.setResource(samples);
        long hash = world.hash();
        world.restore(world.snapshot());
        assertThat(samples.values).containsExactly(1, 2);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void cyclesAndSubclassesAreExplained() {
        Blackboard board = filled();
        world.spawn(board);
        board.tree.children.add(board.tree);
        assertThatThrownBy(world::snapshot).hasMessageContaining("must form a tree");
        board.tree = new Node() {};
        assertThatThrownBy(world::snapshot).hasMessageContaining("Declare the exact class");
    }

    @Test
    void aRestoreNeverRewritesANameThatOthersHold() {
        Name minion = new Name("minion");
        long demoted = world.spawn(new Name("boss"));
        long other = world.spawn(minion);
        long hash = world.hash();
        Snapshot snapshot = world.snapshot();
        world.despawn(other);
        world.insert(demoted, minion);
        world.restore(snapshot);
        assertThat(minion.text()).isEqualTo("minion");
        assertThat(world.named("boss")).isEqualTo(demoted);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aRestorePartsEntitiesThatCameToShareAnObject() {
        long first = world.spawn(new Fixtures.Bag("rope"));
        long second = world.spawn(new Fixtures.Bag("lamp"));
        Snapshot snapshot = world.snapshot();
        world.insert(second, world.get(first, Fixtures.Bag.class));
        world.restore(snapshot);
        assertThat(world.get(first, Fixtures.Bag.class).items).containsExactly("rope");
        assertThat(world.get(second, Fixtures.Bag.class).items).containsExactly("lamp");
    }

    @Test
    void aSnapshotRefusesAChangeableObjectThatTwoEntitiesShare() {
        Name name = new Name("twin");
        Fixtures.Bag bag = new Fixtures.Bag();
        world.spawn(name, bag);
        long second = world.spawn(name, bag);
        assertThatThrownBy(world::snapshot).hasMessageContaining("shares its Bag");
        world.remove(second, Fixtures.Bag.class);
        assertThat(world.snapshot().sizeInBytes()).isPositive();
    }

    static class Marked {
        int mark;
    }

    @Component("test.board")
    @SuppressWarnings("HidingField")
    static final class Board extends Marked {
        final int[] cells;
        private final List<Node> corners;
        int mark;

        Board() {
            this(0, List.of());
        }

        Board(int size, List<Node> corners) {
            cells = new int[size];
            this.corners = List.copyOf(corners);
        }
    }

    @Test
    void finalFieldsThatAConstructorSizedComeBack() {
        Board board = new Board(3, List.of(new Node()));
        board.cells[2] = 5;
        long entity = world.spawn(board);
        Snapshot snapshot = world.snapshot();
        world.despawn(entity);
        world.restore(snapshot);
        assertThat(world.get(entity, Board.class).cells).containsExactly(0, 0, 5);
        assertThat(world.get(entity, Board.class).corners).hasSize(1);
    }

    @Test
    void aHiddenFieldIsCopiedToo() {
        Board board = new Board();
        Marked base = board;
        base.mark = 1;
        board.mark = 2;
        world.spawn(board);
        Snapshot snapshot = world.snapshot();
        base.mark = 0;
        world.restore(snapshot);
        assertThat(List.of(base.mark, board.mark)).containsExactly(1, 2);
    }

    @Resource("test.turn")
    sealed interface Turn {
        record Rolling(int seat) implements Turn {}

        record Over() implements Turn {}
    }

    @Test
    void aSealedInterfaceCanBeAResource() {
        world.setResource(new Turn.Rolling(2));
        Snapshot snapshot = world.snapshot();
        world.setResource(new Turn.Over());
        world.restore(snapshot);
        assertThat(world.resource(Turn.class)).isEqualTo(new Turn.Rolling(2));
    }
}
