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
}
