package dev.basalt.ai;

import static dev.basalt.ai.Behavior.act;
import static dev.basalt.ai.Behavior.check;
import static dev.basalt.ai.Behavior.oneOf;
import static dev.basalt.ai.Behavior.parallel;
import static dev.basalt.ai.Behavior.priority;
import static dev.basalt.ai.Behavior.race;
import static dev.basalt.ai.Behavior.selector;
import static dev.basalt.ai.Behavior.sequence;
import static dev.basalt.ai.Behavior.task;
import static dev.basalt.ai.Behavior.waitSeconds;
import static dev.basalt.ai.Behavior.waitUntil;
import static dev.basalt.ai.Behavior.wander;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ai.Behavior.Status;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Leaves write to a log, in which a bar ends each tick. */
class BehaviourTest extends Fixture {
    private final StringBuilder log = new StringBuilder();
    private int trees;
    private long entity;

    private Asset<Behavior> register(Behavior tree) {
        return world.resource(AssetManager.class).add("tree" + trees++, tree);
    }

    /** Runs a tree once, and logs how it ended as + or -. */
    private void start(Behavior tree) {
        world.despawn(entity);
        log.setLength(0);
        entity = world.spawn(Brain.of(register(
                sequence(selector(sequence(tree, say("+")), say("-")), waitUntil(mind -> false)))));
    }

    private String run(int ticks) {
        log.setLength(0);
        for (int i = 0; i < ticks; i++) {
            app.tick();
            log.append('|');
        }
        return log.toString();
    }

    private String run(Behavior tree, int ticks) {
        start(tree);
        return run(ticks);
    }

    private Behavior say(String word) {
        return act(mind -> log.append(word));
    }

    /** Logs its name in each of its ticks, and the same in capitals if it is interrupted. */
    private Behavior job(String name, int ticks, Status end) {
        return task(mind -> {
                    log.append(name);
                    return Math.round(mind.elapsed() * 60) + 1 < ticks ? Status.RUNNING : end;
                })
                .onInterrupt(mind -> log.append(name.toUpperCase(Locale.ROOT)));
    }

    private Behavior wins(String name, int ticks) {
        return job(name, ticks, Status.SUCCESS);
    }

    private Behavior loses(String name, int ticks) {
        return job(name, ticks, Status.FAILURE);
    }

    private Blackboard board() {
        return world.get(entity, Blackboard.class);
    }

    private static Predicate<Mind> flag(String name) {
        return mind -> mind.board().flag(name);
    }

    @Test
    void aSequenceResumesAndStopsAtTheFirstFailure() {
        assertThat(run(sequence(wins("a", 1), wins("b", 2), wins("c", 1)), 3)).isEqualTo("ab|bc+||");
        assertThat(run(sequence(wins("a", 2), loses("b", 1), wins("c", 1)), 3)).isEqualTo("a|ab-||");
    }

    @Test
    void aSelectorResumesAndStopsAtTheFirstSuccess() {
        assertThat(run(selector(loses("a", 1), wins("b", 2), wins("c", 1)), 3)).isEqualTo("ab|b+||");
        assertThat(run(selector(loses("a", 2), loses("b", 1)), 2)).isEqualTo("a|ab-|");
    }

    @Test
    void aParallelWaitsForAllAndARaceForOne() {
        assertThat(run(parallel(wins("a", 1), wins("b", 3), wins("c", 2)), 3)).isEqualTo("abc|bc|b+|");
        assertThat(run(parallel(wins("a", 9), loses("b", 2), wins("c", 9)), 3)).isEqualTo("abc|abAC-||");
        assertThat(run(race(wins("a", 9), wins("b", 2), wins("c", 9)), 2)).isEqualTo("abc|abAC+|");
        assertThat(run(race(wins("a", 9), loses("b", 1), wins("c", 9)), 1)).isEqualTo("abA-|");
    }

    @Test
    void aHigherPriorityInterruptsALowerBeforeItActsAndTheLowerStartsAfresh() {
        start(priority(sequence(check(flag("alarm")), loses("a", 2)), sequence(say("s"), wins("b", 9))));
        assertThat(run(2)).isEqualTo("sb|b|");
        board().set("alarm", true);
        assertThat(run(1)).isEqualTo("Ba|");
        board().set("alarm", false);
        assertThat(run(2)).isEqualTo("asb|b|");
    }

    @Test
    void aHigherPriorityThatOnlyWaitsInterruptsTooAndSoDoesANestedOne() {
        start(priority(
                waitSeconds(1).onlyIf(flag("wait")),
                priority(wins("a", 9).onlyIf(flag("inner")), wins("b", 9)).onInterrupt(mind -> log.append("!"))));
        assertThat(run(1)).isEqualTo("b|");
        board().set("inner", true);
        assertThat(run(1)).isEqualTo("Ba|");
        board().set("wait", true);
        assertThat(run(2)).as("children first").isEqualTo("A!||");
    }

    @Test
    void onlyIfGuardsTheStartAndAsLongAsEveryTick() {
        start(parallel(
                wins("a", 3).onlyIf(flag("on").negate()),
                wins("b", 3).asLongAs(flag("on").negate()).optional()));
        assertThat(run(1)).isEqualTo("ab|");
        board().set("on", true);
        assertThat(run(2)).isEqualTo("aB|a+|");
    }

    @Test
    void decoratorsChangeOutcomesAndCount() {
        assertThat(run(wins("a", 2).inverted(), 2)).isEqualTo("a|a-|");
        assertThat(run(loses("a", 1).inverted(), 1)).isEqualTo("a+|");
        assertThat(run(wins("a", 1).repeat(3), 4)).isEqualTo("a|a|a+||");
        assertThat(run(wins("a", 1).repeat(2).repeat(2), 5)).isEqualTo("a|a|a|a+||");
        assertThat(run(loses("a", 1).repeat(3), 2)).isEqualTo("a-||");
        assertThat(run(loses("a", 1).retry(2), 3)).isEqualTo("a|a-||");
        assertThat(run(loses("a", 1).forever(), 3)).isEqualTo("a|a|a|");
    }

    @Test
    void timesAreWholeTicks() {
        assertThat(run(sequence(waitSeconds(0), say("a"), waitSeconds(3 / 60f)), 4))
                .isEqualTo("a|||+|");
        assertThat(run(wins("a", 9).timeout(2 / 60f), 4)).isEqualTo("a|a|aA-||");
        assertThat(run(say("a").cooldown(3 / 60f).forever(), 7)).isEqualTo("a|||a|||a|");
        assertThat(run(loses("a", 1).cooldown(1).forever(), 2))
                .as("a failure to start costs nothing")
                .isEqualTo("a|a|");
        assertThat(run(wins("a", 9).cooldown(3 / 60f).timeout(1 / 60f).forever(), 5))
                .isEqualTo("a|aA|||a|");
    }

    @Test
    void chanceComesFromTheWorldsRandomNumbers() {
        String picks = run(oneOf(wins("a", 2), wins("b", 2)).forever(), 400).replace("|", "");
        assertThat(picks).matches("(aa|bb)+");
        assertThat(picks.chars().filter(c -> c == 'a').count()).isBetween(150L, 250L);
        String waits = run(sequence(waitSeconds(2 / 60f, 5 / 60f), say("a")).forever(), 400);
        assertThat(Arrays.stream(waits.split("a"))
                        .skip(1)
                        .limit(50)
                        .map(String::length)
                        .distinct())
                .containsExactlyInAnyOrder(3, 4, 5, 6);
    }

    @Test
    void aSubtreeInTwoPlacesAndTwoAgentsHaveStatesOfTheirOwn() {
        Behavior shared = sequence(act(mind -> mind.board().add("runs", 1)), waitSeconds(0.1f))
                .named("shared");
        Asset<Behavior> tree = register(sequence(shared, shared, waitSeconds(9)).named("whole"));
        long first = world.spawn(Brain.of(tree));
        tick(7);
        long second = world.spawn(Brain.of(tree), new Blackboard().set("runs", 10));
        tick(6);
        assertThat(world.get(first, Blackboard.class).number("runs")).isEqualTo(2);
        assertThat(world.get(second, Blackboard.class).number("runs")).isEqualTo(11);
        assertThat(world.get(first, Brain.class).activity()).isEqualTo("whole");
        assertThat(world.get(second, Brain.class).activity()).isEqualTo("shared");
    }

    @Test
    void aRestoredTreeGoesOnFromWhereItWas() {
        start(sequence(
                wins("a", 2).repeat(3),
                waitSeconds(0.05f, 0.2f),
                wins("b", 1).cooldown(0.1f).forever()));
        run(3);
        Snapshot midway = world.snapshot();
        String rest = run(40);
        world.restore(midway);
        assertThat(run(40)).isEqualTo(rest).startsWith("a|a|a||").contains("b");
    }

    @Test
    void aTreeOfAnotherShapeStartsAfresh() {
        AssetManager assets = world.resource(AssetManager.class);
        Asset<Behavior> tree = assets.add("changing", sequence(wins("a", 1), wins("b", 9)));
        world.spawn(Brain.of(tree));
        assertThat(run(2)).isEqualTo("ab|b|");
        assets.add("changing", sequence(wins("c", 1), wins("d", 9)));
        assertThat(run(1)).isEqualTo("d|");
        assets.add("changing", selector(loses("e", 1), wins("f", 9)));
        assertThat(run(1)).isEqualTo("ef|");
    }

    @Test
    void nothingMoreRunsForAnAgentThatATreeDespawns() {
        assertThat(run(
                        parallel(wins("a", 9), sequence(act(mind -> world.despawn(mind.entity())), say("b")), say("c")),
                        2))
                .isEqualTo("a||");
        world.spawn(Brain.of(register(act(mind -> world.despawn(entity)))));
        assertThat(run(say("victim"), 1)).isEqualTo("|");
    }

    @Test
    void aBlackboardKeepsEachKindAndItsPointsMoveWithTheOrigin() {
        start(waitSeconds(1));
        board().set("ammo", 3).set("awake", true).setEntity("friend", entity).set("home", at(1, 2));
        world.moveOrigin(100, 0, 0);
        Vector3f home = new Vector3f();
        assertThat(board().point("home", home)).isTrue();
        assertThat(home).isEqualTo(at(-99, 2));
        assertThat(List.of(board().add("ammo", -1), board().flag("awake"), board().entity("friend")))
                .isEqualTo(List.of(2f, true, entity));
        assertThat(board().clear("ammo").has("ammo")).isFalse();
        assertThat(board().number("unset")).isZero();
        assertThatThrownBy(() -> board().number("home"))
                .hasMessage("The blackboard's home is of the kind POINT, not NUMBER");
    }

    @Test
    void misuseIsRefusedByName() {
        assertThatThrownBy(Behavior::sequence).hasMessageContaining("sequence needs at least one child");
        assertThatThrownBy(() -> waitSeconds(Float.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> say("a").repeat(0)).hasMessageContaining("0 times");
        assertThatThrownBy(Behavior::patrol).hasMessageContaining("at least one point");
        assertThatThrownBy(() -> world.spawn(Brain.of(Asset.of(Behavior.class, "nowhere"))))
                .hasMessageContaining("nowhere");
        start(wander(3));
        assertThatThrownBy(app::tick).hasStackTraceContaining("needs a NavAgent on entity");
    }
}
