package dev.basalt.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Pace;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Event;
import dev.basalt.ecs.Resource;
import dev.basalt.ecs.Stage;
import dev.basalt.input.TickCommand;
import dev.basalt.replay.Playback;
import dev.basalt.replay.Recording;
import dev.basalt.replay.Replays;
import dev.basalt.transform.Transform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

class ConsoleTest {
    enum Fruit {
        APPLE,
        APRICOT,
        BLOOD_ORANGE
    }

    @Resource("console.stall")
    static final class Stall {
        int sold;
        float price = 1;
    }

    @TickCommand
    @Event("console.sell")
    record Sell(int seat, Fruit fruit, int count) {
        Sell() {
            this(0, Fruit.APPLE, 1);
        }
    }

    record Mark(String label, Vector3fc place, boolean shown) {}

    record Count(int count) {
        Count {
            if (count < 0) throw new IllegalArgumentException("nothing comes in negative numbers");
        }
    }

    record Untypable(Thread thread) {}

    static final class Till {
        @Each
        void sell(Sell sell, Stall stall) {
            stall.sold += sell.count() * (sell.fruit().ordinal() + 1);
        }
    }

    private final List<Object> received = new ArrayList<>();
    private final App app =
            App.start(this::setup, LaunchOptions.of(LaunchOptions.Mode.HEADLESS).threads(1));
    private final Console console = app.world().resource(Console.class);
    private final Stall stall = app.world().resource(Stall.class);

    private void setup(App game) {
        Stall state = new Stall();
        game.world().setResource(state);
        game.add(Stage.UPDATE, new Till());
        Console commands = game.world().resource(Console.class);
        commands.simulatedCommand("sell", "sells fruit", Sell.class);
        commands.command("mark", "marks a place", Mark.class, received::add)
                .suggest("label", () -> List.of("old mill", "old well", "pier"));
        commands.command("count", "", Count.class, received::add);
        commands.command("cheat", "", () -> game.world().spawn(Transform.at(0, 0, 0)));
        commands.simulatedVariable("price", "of each", float.class, () -> state.price, price -> state.price = price);
    }

    @AfterEach
    void close() {
        app.close();
    }

    /** Returns what the line printed, failures included. */
    private String run(String line) {
        console.clear();
        console.run(line);
        app.frame();
        return console.lines().stream()
                .filter(each -> each.kind() != Console.Kind.INPUT)
                .map(Console.Line::text)
                .collect(Collectors.joining("\n"));
    }

    @Test
    void wordsBecomeTheFieldsOfARecord() {
        assertThat(run("MARK \"the \\\"old\\\" mill; C:\\art\"\u00a01 -2.5 3e2 on; count +7 # count 8"))
                .isEmpty();
        assertThat(received)
                .containsExactly(
                        new Mark("the \"old\" mill; C:\\art", new Vector3f(1, -2.5f, 300), true), new Count(7));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sel apple | There is no command "sel"; did you mean "sell"?
            sell pear | sell: fruit must be one of apple, apricot, blood_orange, not "pear". Usage: sell [fruit] [count]
            count | count: count is missing. Usage: count <count>
            count 1 2 | "2" is one word too many
            count 1.5 | must be a whole number
            count 2147483648 | must be from -2147483648 to 2147483647
            count 99999999999999999999 | must be from
            count -1; count 1 | nothing comes in negative numbers
            mark a 1 2 | place takes 3 numbers
            mark a 1 2 NaN on | must be a number
            mark a 1 2 1,5 on | must be a number, such as 1.5, not "1,5"
            mark a 1 2 1e39 on | must be a smaller number
            mark a 1 2 3 maybe | must be true or false
            count 1; mark "a | A quote is not closed
            time.scale -1 | The time scale must be from 0 to 100
            cheat | A frame cannot change
            help zzz | There is no command "zzz"
            """)
    void aBadLineIsExplainedAndDoesNothing(String line, String message) {
        long hash = app.world().hash();
        assertThat(run(line)).contains(message);
        assertThat(console.lines().get(1).kind()).isEqualTo(Console.Kind.ERROR);
        assertThat(received).isEmpty();
        assertThat(app.world().hash()).isEqualTo(hash);
    }

    @Test
    void aLocalVariableIsShownAndSetAtOnce() {
        assertThat(run("time.scale; time.scale 0.5; time.scale")).isEqualTo("time.scale is 1\ntime.scale is 0.5");
        assertThat(app.world().resource(Pace.class).timeScale()).isEqualTo(0.5f);
    }

    @Test
    void whatChangesTheSimulationWaitsForATickAndIsInReplays(@TempDir Path folder) {
        Path file = folder.resolve("a.replay");
        try (Recording recording = app.world().resource(Replays.class).record(file)) {
            app.tick();
            run("sell; sell Blood-Orange 10; price 0.1");
            assertThat(stall.sold).isZero();
            assertThat(stall.price).isOne();
            app.tick();
            app.tick();
        }
        assertThat(stall.sold).isEqualTo(31);
        assertThat(run("price")).isEqualTo("price is 0.1");

        Playback playback = app.world().resource(Replays.class).play(file);
        assertThat(stall.price).isOne();
        assertThat(run("sell")).contains("a replay is playing");
        for (int i = 0; i < 3; i++) app.tick();
        assertThat(playback.divergence()).isEmpty();
        assertThat(stall.sold).isEqualTo(31);
        assertThat(stall.price).isEqualTo(0.1f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SE | 'sell ' | sell
            ti | time. | time.paused,time.scale
            'sell ' | 'sell ' | apple,apricot,blood_orange
            echo 1;sell A | echo 1;sell ap | apple,apricot
            mark o | 'mark "old ' | old mill,old well
            mark "old w | 'mark "old well" ' | old well
            mark a 1 2 3 t | 'mark a 1 2 3 true ' | true
            nothing a | nothing a | ''
            sell # a | sell # a | ''
            """)
    void completesNamesAndArguments(String typed, String completed, String candidates) {
        Console.Completion completion = console.complete(typed);
        assertThat(completion.line()).isEqualTo(completed);
        assertThat(String.join(",", completion.candidates())).isEqualTo(candidates);
    }

    @Test
    void helpShowsTheArguments() {
        assertThat(run("help ma")).isEqualTo("mark <label> <place: x y z> <shown> - marks a place");
        assertThat(console.complete("sell a").usage()).isEqualTo("sell [fruit] [count] - sells fruit");
    }

    @Test
    void keepsTheLatestLinesOfTheLog() {
        for (int i = 0; i < 1200; i++) console.print("line " + i);
        LoggerFactory.getLogger("a.game").warn("two {}\nlines", "short");
        List<Console.Line> lines = console.lines();
        assertThat(lines).hasSize(1000).isSameAs(console.lines());
        assertThat(lines.get(0).text()).isEqualTo("line 202");
        assertThat(lines.get(998))
                .isEqualTo(new Console.Line(lines.get(0).number() + 998, Console.Kind.WARNING, "two short"));
    }

    @Test
    void historyLastsFromRunToRun(@TempDir Path folder) {
        LaunchOptions options = LaunchOptions.of(LaunchOptions.Mode.HEADLESS).settings(folder.resolve("s.json"));
        try (App first = App.start(game -> {}, options)) {
            first.world().resource(Console.class).run("echo ünï\n\nhelp\r\necho ünï");
        }
        try (App second = App.start(game -> {}, options)) {
            assertThat(second.world().resource(Console.class).history()).containsExactly("help", "echo ünï");
        }
    }

    @Test
    void aLineThatRunsItselfDoesNotHangTheFrame() {
        console.command("again", "", () -> {
            received.add("again");
            console.run("again");
        });
        run("again");
        app.frame();
        assertThat(received).hasSize(2);
    }

    @Test
    void refusesWhatCouldNotBeTyped() {
        assertThatThrownBy(() -> console.command("two words", "", () -> {})).hasMessageContaining("two words");
        assertThatThrownBy(() -> console.command("a", "", Untypable.class, received::add))
                .hasMessageContaining("thread");
        assertThatThrownBy(() -> console.simulatedCommand("a", "", Count.class)).hasMessageContaining("@TickCommand");
    }
}
