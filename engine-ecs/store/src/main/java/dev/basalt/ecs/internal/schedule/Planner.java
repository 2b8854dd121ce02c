package dev.basalt.ecs.internal.schedule;

import dev.basalt.ecs.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns constraints into one order for each stage, and cuts that order into waves. */
final class Planner {
    private final List<SystemGroup> groups;
    /** For each group, those in its stage that it was told to follow. */
    private final Map<SystemGroup, Set<SystemGroup>> predecessors = new HashMap<>();

    private Planner(List<SystemGroup> groups) {
        this.groups = groups;
    }

    static List<Wave> plan(List<SystemGroup> groups) {
        Planner planner = new Planner(groups);
        planner.resolveConstraints();
        List<Wave> waves = new ArrayList<>();
        for (Stage stage : Stage.values()) waves.addAll(planner.cut(stage, planner.sort(stage)));
        return waves;
    }

    private void resolveConstraints() {
        for (SystemGroup group : groups) predecessors.put(group, new LinkedHashSet<>());
        for (SystemGroup group : groups) {
            for (Object target : group.after) link(group, target, true);
            for (Object target : group.before) link(group, target, false);
        }
    }

    private void link(SystemGroup group, Object target, boolean after) {
        List<SystemGroup> named = groups.stream()
                .filter(other -> other != group && (other == target || other.type == target))
                .toList();
        String wish = nameOf(group) + " is to run " + (after ? "after " : "before ")
                + (target instanceof Class<?> type ? type.getSimpleName() : nameOf((SystemGroup) target));
        if (named.isEmpty()) throw new IllegalStateException(wish + ", which was not added to the schedule");
        List<SystemGroup> neighbours =
                named.stream().filter(other -> other.stage == group.stage).toList();
        for (SystemGroup other : neighbours) {
            predecessorsOf(after ? group : other).add(after ? other : group);
        }
        if (neighbours.isEmpty()
                && named.stream().noneMatch(other -> (other.stage.compareTo(group.stage) < 0) == after)) {
            throw new IllegalStateException(
                    wish + ", but they are in the stages " + group.stage + " and " + named.get(0).stage);
        }
    }

    /** Places each group as early as its rank and registration ask, straight after all that it must follow. */
    private List<SystemGroup> sort(Stage stage) {
        List<SystemGroup> preferred = groups.stream()
                .filter(group -> group.stage == stage)
                .sorted(Comparator.comparing(group -> group.rank))
                .toList();
        List<SystemGroup> order = new ArrayList<>();
        for (SystemGroup group : preferred) place(group, preferred, order, new ArrayList<>());
        return order;
    }

    private void place(
            SystemGroup group, List<SystemGroup> preferred, List<SystemGroup> order, List<SystemGroup> path) {
        if (order.contains(group)) return;
        if (path.contains(group)) {
            String cycle = path.subList(path.indexOf(group), path.size()).stream()
                    .map(Planner::nameOf)
                    .collect(Collectors.joining(" after "));
            throw new IllegalStateException(
                    "The order of stage " + group.stage + " has a cycle: " + cycle + " after " + nameOf(group));
        }
        path.add(group);
        for (SystemGroup other : preferred) {
            if (predecessorsOf(group).contains(other)) place(other, preferred, order, path);
        }
        path.remove(path.size() - 1);
        order.add(group);
    }

    private List<Wave> cut(Stage stage, List<SystemGroup> order) {
        List<Wave> waves = new ArrayList<>();
        Wave wave = null;
        Set<SystemGroup> unflushed = new HashSet<>();
        for (SystemGroup group : order) {
            for (SystemNode node : group.nodes) {
                boolean flush = unflushed.stream().anyMatch(earlier -> mustSeeCommands(node, earlier));
                if (wave != null && flush) {
                    wave.flushes = true;
                    unflushed.clear();
                }
                if (wave == null || flush || wave.nodes.stream().anyMatch(earlier -> mustWait(node, earlier))) {
                    wave = new Wave(stage);
                    waves.add(wave);
                }
                wave.nodes.add(node);
                if (node.access.defers) unflushed.add(group);
            }
        }
        if (wave != null) wave.flushes = !unflushed.isEmpty();
        return waves;
    }

    private boolean mustSeeCommands(SystemNode node, SystemGroup earlier) {
        return node.access.exclusive || earlier.rank != node.group.rank || follows(node.group, earlier);
    }

    private boolean mustWait(SystemNode node, SystemNode earlier) {
        return node.access.conflictsWith(earlier.access)
                || follows(node.group, earlier.group)
                || (node.group.readsWorldToDecide() && earlier.access.writesAnything());
    }

    private boolean follows(SystemGroup group, SystemGroup earlier) {
        Set<SystemGroup> seen = new HashSet<>();
        Deque<SystemGroup> open = new ArrayDeque<>(predecessorsOf(group));
        while (!open.isEmpty()) {
            SystemGroup next = open.pop();
            if (seen.add(next)) open.addAll(predecessorsOf(next));
        }
        return seen.contains(earlier);
    }

    private Set<SystemGroup> predecessorsOf(SystemGroup group) {
        return Objects.requireNonNull(predecessors.get(group));
    }

    private static String nameOf(SystemGroup group) {
        return group.nodes.size() == 1 ? group.nodes.get(0).name : group.type.getSimpleName();
    }
}
