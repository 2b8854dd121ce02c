package dev.basalt.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.ecs.Fixtures.Frozen;
import dev.basalt.ecs.Fixtures.Health;
import dev.basalt.ecs.Fixtures.Mode;
import dev.basalt.ecs.Fixtures.Position;
import dev.basalt.ecs.Fixtures.Score;
import dev.basalt.ecs.Fixtures.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest extends WorldFixture {
    private final List<String> calls = new ArrayList<>();

    private SystemOptions add(Stage stage, String name) {
        return schedule.add(stage, name, world -> calls.add(name));
    }

    @Test
    void stagesThenConstraintsThenRegistrationGiveTheOrder() {
        add(Stage.LATE_UPDATE, "late");
        add(Stage.UI, "frame");
        SystemOptions a = add(Stage.UPDATE, "a");
        SystemOptions b = add(Stage.UPDATE, "b");
        add(Stage.UPDATE, "c");
        add(Stage.UPDATE, "d").before(b).after(a);
        schedule.tick();
        assertThat(calls).containsExactly("a", "d", "b", "c", "late");
    }

    @Test
    void impossibleOrdersAreExplained() {
        SystemOptions a = add(Stage.UPDATE, "a");
        a.after(add(Stage.UPDATE, "b").after(a));
        assertThatThrownBy(schedule::tick).hasMessage("The order of stage UPDATE has a cycle: a after b after a");
    }

    @Test
    void aConstraintOnAMissingSystemIsExplained() {
        add(Stage.UPDATE, "a").after(Move.class);
        assertThatThrownBy(schedule::tick).hasMessage("a is to run after Move, which was not added to the schedule");
        schedule.add(Stage.PHYSICS, new Move());
        assertThatThrownBy(schedule::tick)
                .hasMessage("a is to run after Move, but they are in the stages UPDATE and PHYSICS");
    }

    static final class Move {
        @Each
        @Without(Frozen.class)
        void move(PositionMut position, VelocityView velocity, @With(Frozen.class) Query<PositionView> anchors) {
            position.x(position.x() + velocity.x() + anchors.count());
        }
    }

    static final class Decay {
        @Each
        void decay(long entity, HealthMut health, Commands commands) {
            health.points(health.points() - 1);
            if (health.points() == 0) commands.despawn(entity);
        }
    }

    static final class Tally {
        @Each
        void count(HealthView health, Score score) {
            score.points++;
        }
    }

    @Test
    void describeShowsWhatRunsTogetherAndWhy() {
        schedule.add(Stage.UPDATE, new Move());
        schedule.add(Stage.UPDATE, new Decay());
        schedule.add(Stage.UPDATE, new Tally()).after(Decay.class).every(2);
        schedule.add(Stage.UPDATE, new CommandsTest.Launcher());
        add(Stage.UI, "menu");
        assertThat(schedule.describe()).isEqualTo("""
                UPDATE (tick)
                  1. Move.move
                  1. Decay.decay
                  commands apply
                  2. Tally.count (every 2; one thread: writes Score)
                  2. Launcher.launch (one thread: spawns)
                  commands apply
                UI (frame)
                  1. menu (alone)
                """);
    }

    @Test
    void aSystemThatIsOrderedAfterAnotherSeesItsCommands() {
        world.setResource(new Score());
        world.spawn(new Health(1));
        world.spawn(new Health(2));
        schedule.add(Stage.UPDATE, new Tally()).after(Decay.class);
        schedule.add(Stage.UPDATE, new Decay());
        schedule.tick();
        assertThat(world.resource(Score.class).points).isEqualTo(1);
    }

    /** Two calls can pass only by being on two threads at once. */
    record Meeting(CountDownLatch both) {
        void attend() {
            both.countDown();
            try {
                assertThat(both.await(20, TimeUnit.SECONDS))
                        .as("another thread came")
                        .isTrue();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    record Visitor(Meeting meeting) {
        @Each
        void visit(HealthView health) {
            meeting.attend();
        }
    }

    @Test
    void rowsOfOneSystemRunInParallel() {
        world.spawnBatch(1000, new Health(1));
        Meeting meeting = new Meeting(new CountDownLatch(2));
        schedule.add(Stage.UPDATE, new Visitor(meeting));
        schedule.tick();
        assertThat(meeting.both().getCount()).isZero();
    }

    @Test
    void independentSystemsRunInParallel() {
        schedule.checkMisuse(false);
        world.spawn(new Health(1));
        Meeting meeting = new Meeting(new CountDownLatch(2));
        schedule.add(Stage.UPDATE, new Visitor(meeting));
        schedule.add(Stage.UPDATE, new Visitor(meeting));
        schedule.tick();
        assertThat(meeting.both().getCount()).isZero();
    }

    @Test
    void statesEnterAndExitOnceWithExitsFirst() {
        Script script = new Script();
        world.setResource(Mode.MENU);
        schedule.add(Stage.INPUT, script);
        add(Stage.UPDATE, "play").in(Mode.PLAYING, Mode.OVER);
        add(Stage.UPDATE, "enter play").onEnter(Mode.PLAYING);
        add(Stage.UPDATE, "leave menu").onExit(Mode.MENU);
        add(Stage.UPDATE, "enter menu").onEnter(Mode.MENU);
        add(Stage.UI, "show hud").onEnter(Mode.PLAYING);
        schedule.tick();
        script.next(commands -> commands.setResource(Mode.PLAYING));
        schedule.tick();
        Snapshot beforeTheChange = world.snapshot();
        ticks(2);
        schedule.frame();
        schedule.frame();
        assertThat(calls).containsExactly("enter menu", "leave menu", "enter play", "play", "play", "show hud");
        calls.clear();
        world.restore(beforeTheChange);
        schedule.tick();
        assertThat(calls).containsExactly("leave menu", "enter play", "play");
    }

    @Test
    void aConditionSeesWhatEarlierSystemsWrote() {
        world.setResource(new Score());
        long entity = world.spawn(new Health(5), new Position(0, 0), new Velocity(1, 0));
        schedule.add(Stage.UPDATE, new Tally());
        schedule.add(Stage.UPDATE, new Move()).runIf(world -> world.resource(Score.class).points == 1);
        schedule.tick();
        assertThat(world.get(entity, Position.class).x()).isEqualTo(1);
        schedule.tick();
        assertThat(world.get(entity, Position.class).x()).isEqualTo(1);
        assertThat(schedule.stats()).extracting(SystemStats::runs).containsExactly(2L, 1L);
        assertThat(schedule.stats()).allMatch(system -> system.totalNanos() > 0);
    }

    static final class Fragile {
        @Each
        void divide(HealthView health) {
            if (health.points() < 0) throw new ArithmeticException("at " + health.points());
        }
    }

    @Test
    void aFailureNamesTheSystemTheTickAndTheFirstBadRow() {
        long[] entities = world.spawnBatch(10_000, new Health(1));
        schedule.add(Stage.UPDATE, new Fragile());
        add(Stage.LATE_UPDATE, "later");
        ticks(3);
        world.insert(entities[4000], new Health(-1));
        world.insert(entities[9999], new Health(-2));
        assertThatThrownBy(schedule::tick)
                .hasMessage("System Fragile.divide failed at tick 3: java.lang.ArithmeticException: at -1");
        assertThat(calls).hasSize(3);
    }

    @Test
    void aMissingResourceIsNamed() {
        world.spawn(new Health(1));
        schedule.add(Stage.UPDATE, new Tally());
        assertThatThrownBy(schedule::tick).hasMessageContainingAll("Tally.count", "has no Score", "setResource");
    }

    static final class Cheat {
        @Run
        void cheat(@Read Score score) {
            score.points++;
        }
    }

    static final class ColumnCheat {
        @Each
        void cheat(@Read HealthColumns health) {
            health.points()[health.firstRow()]++;
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void writingWhatWasMarkedReadIsCaughtByTheMisuseChecks(boolean resource) {
        world.setResource(new Score());
        world.spawn(new Health(1));
        schedule.add(Stage.UI, resource ? new Cheat() : new ColumnCheat());
        assertThatThrownBy(schedule::frame).hasMessageContainingAll("Cheat.cheat", "may only read");
    }

    @Test
    void goingRoundTheParametersToTheWorldIsCaught() {
        Script script = new Script();
        script.next(commands -> world.spawn());
        schedule.add(Stage.UPDATE, script);
        assertThatThrownBy(schedule::tick).hasMessageContaining("without declaring it");
    }

    @Test
    void anObjectWithoutSystemsIsRefused() {
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, new Score())).hasMessageContaining("have @Each or @Run?");
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, Move.class))
                .hasMessage("Add an instance of Move, not its class.");
    }

    @Test
    void jobsRunEachNumberOnceEvenWhenNestedAndReportTheLowestFailure() {
        Jobs jobs = world.resource(Jobs.class);
        AtomicIntegerArray counts = new AtomicIntegerArray(12);
        for (int round = 0; round < 5000; round++) {
            jobs.forEach(4, outer -> jobs.forEach(3, inner -> counts.incrementAndGet(outer * 3 + inner)));
        }
        assertThat(IntStream.range(0, 12).map(counts::get)).containsOnly(5000);
        assertThatThrownBy(() -> jobs.forEach(100, number -> {
                    if (number >= 40) throw new IllegalStateException("job " + number);
                }))
                .hasMessage("job 40");
    }

    static final class Subtotals {
        final List<Integer> sizes = new ArrayList<>();

        @Each
        void receive(Fixtures.Hit hit) {
            sizes.add(hit.damage());
        }
    }

    static final class RangeSizes {
        @Each
        void measure(@Read HealthColumns health, Events<Fixtures.Hit> out) {
            out.emit(new Fixtures.Hit(Entities.NONE, health.endRow() - health.firstRow()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8})
    void rangesOfRowsDoNotDependOnTheThreadCount(int threads) {
        try (World other = new World();
                Schedule threaded = new Schedule(other, threads)) {
            other.spawnBatch(10_000, new Health(1));
            other.spawnBatch(100, new Health(1), new Position(0, 0));
            Subtotals subtotals = new Subtotals();
            threaded.add(Stage.UPDATE, new RangeSizes());
            threaded.add(Stage.UPDATE, subtotals);
            threaded.tick();
            assertThat(subtotals.sizes).containsExactly(4096, 4096, 1808, 100);
        }
    }

    final class Inner {
        @Each
        void note(HealthView health) {
            calls.add("row");
        }
    }

    @Test
    void anInnerClassCanReachItsOwnersFieldsAndSoKeepsToOneThread() {
        schedule.add(Stage.UPDATE, new Inner());
        assertThat(schedule.describe()).contains("one thread: has the field ScheduleTest.this");
    }

    @Test
    void classesThatNoProcessorCanSeeAreExplained() {
        @Component("test.inside")
        record Inside(int x) {}
        assertThatThrownBy(() -> world.spawn(new Inside(1))).hasMessageContaining("declared inside a method");
        Object anonymous = new Object() {
            @Run
            void run() {}
        };
        assertThatThrownBy(() -> schedule.add(Stage.UPDATE, anonymous))
                .hasMessageContaining("declared inside a method");
    }
}
