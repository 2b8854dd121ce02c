package dev.basalt.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/**
 * Each line of a source that ends in a comment must get a diagnostic with that comment's text, and no other line any.
 */
class MisuseTest {
    private static final String HEADER =
            "package game; import dev.basalt.ecs.*; import java.util.*; import org.joml.Vector3f;"
                    + " import org.joml.Quaternionf; import static java.lang.Math.cos;";

    private static void check(Diagnostic.Kind kind, String body) {
        Compilation compilation = Compiler.javac()
                .withProcessors(new EcsProcessor())
                .compile(JavaFileObjects.forSourceString("game.Game", HEADER + body));
        List<String> lines = body.lines().toList();
        Map<Long, String> found = new TreeMap<>();
        for (Diagnostic<? extends JavaFileObject> diagnostic : compilation.diagnostics()) {
            assertThat(diagnostic.getKind()).as("%s", diagnostic).isEqualTo(kind);
            assertThat(diagnostic.getSource()).as("%s", diagnostic).isNotNull();
            assertThat(diagnostic.getSource().getName()).as("%s", diagnostic).endsWith("Game.java");
            found.put(diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT));
        }
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split("// ", 2);
            if (parts.length == 2) {
                assertThat(found.remove(i + 1L))
                        .as("%s among %s", parts[0], found)
                        .contains(parts[1]);
            }
        }
        assertThat(found).isEmpty();
    }

    @Test
    void badComponentRecords() {
        check(Diagnostic.Kind.ERROR, """
                @Component("a") record Label(int size,
                        String text) {} // make Label a class
                @Component record Nameless(int x) {} // needs a name
                @Component("b") record First(int x) {}
                @Component("b") record Second(int x) {} // taken by game.First
                @Component("c") record Count(@Interpolated int x) {} // Only floats
                @Component("c2") record Tally(@Checked int x) {} // Only floats
                @Component("c3") record Backwards(@Checked(min = 2, max = 1) float x) {} // No value
                @Component("c4") record Height(@WorldPosition float y) {} // must be a Vector3fc
                @Component("d") record Link(@EntityRef int x) {} // must be a long
                @Component("e") record Clash(long entity) {} // Rename the field
                @Component("f") record Chain(Chain next) {} // contains itself
                @Component("g") record Box<T>(int x) {} // type parameters
                @Component("h") enum Kind { A } // a record or a class
                @Component(value = "i", requires = String.class) record Needy() {} // not a @Component
                @Component("j") @Event("k") record Both() {} // cannot be both
                @Component(value = "l", version = 0) record Old() {} // start at 1
                class Outer { @Component("m") private record Hidden() {} } // must not be private
                @Component("n") record Taken(int x) {} // has a class of that name
                class TakenView {}
                @Component("o") record Mixed(int x) { @Mixin interface More {
                        int y(); } } // not an accessor
                @Mixin interface Lost {} // inside a @Component record
                """);
    }

    @Test
    void objectsThatCannotBeCopied() {
        check(Diagnostic.Kind.ERROR, """
                @Component("a") class Worker {
                    Thread thread; } // cannot be copied
                @Resource("b") class Tasks {
                    List<Runnable> all; } // cannot be copied
                @Resource("c") class Loose {
                    List<?> all; } // exact type
                @Component("d") class Fixed {
                    final String text = String.valueOf(1); } // Remove 'final'
                @Component("e") class Picky { Picky(int x) {} } // takes no arguments
                @Event("f") class Shout {} // must be a record
                @Resource(local = true) class Free { Thread anything; }
                @Resource("g") class Cached { transient Thread skipped; }
                """);
    }

    @Test
    void badSystems() {
        check(Diagnostic.Kind.ERROR, """
                @Component("a") record Health(int points) {}
                @Component("b") record Tag() {}
                @Event("c") record Hit(int damage) {}
                class Systems {
                    @Each private void hidden(HealthView h) {} // must not be private
                    @Each int result(HealthView h) { return 0; } // must return void
                    @Each void byValue(
                            Health health) {} // Take HealthView
                    @Each void tag(Tag tag) {} // @With(Tag.class)
                    @Each void unknown(HealthView h, String text) {} // cannot supply a java.lang.String
                    @Each void twice(HealthView a, HealthMut b) {} // taken twice
                    @Each void nothing(Commands commands) {} // use @Run
                    @Each void whole(HealthView h, World world) {} // cannot take the World
                    @Each void deferred(Hit hit, World world, Commands commands) {} // without Commands
                    @Each void step(HealthView h, float dt) {} // take Time
                    @Run void once(HealthView h) {} // called once
                    @Each @Without(Health.class) void never(HealthView h) {} // also excluded
                    @Each @With(String.class) void notComponent(HealthView h) {} // not a @Component
                    @Each @Added(Tag.class) @Changed(Health.class) void both(long e) {} // Choose one
                    @Each void mixed(HealthColumns c, long entity) {} // range of rows
                    @Each void event(Hit hit, HealthView h) {} // one event and no entity
                    @Run void query(Query<Health> all) {} // never stored
                    @Run void wildcard(Query<?> all) {} // exact type argument
                    @Run void send(Events<Health> out) {} // not an @Event
                    @Each void promise(@Read HealthMut h) {} // cannot be @Read
                    @Run void temporary(@Scratch Runnable r) {} // takes no arguments
                    @Run void checked() throws Exception {} // throws clause
                    @Each void fine(HealthMut h) {}
                    @Each void fine(HealthView h) {} // share a name
                }
                abstract class Base { @Run void run() {} } // concrete class
                """);
    }

    @Test
    void aFilterWithoutEach() {
        check(Diagnostic.Kind.ERROR, """
                class Systems {
                    @With(Disabled.class) void forgotten(long entity) {} // needs @Each
                }
                """);
    }

    @Test
    void aForgottenAnnotationGetsAWarning() {
        check(Diagnostic.Kind.WARNING, """
                @Component("a") record Health(int points) {}
                @Event("b") record Hit(int damage) {}
                class Systems {
                    @Each void heal(HealthMut h) { this.helper(h); java.util.function.Consumer<Hit> c = this::later; }
                    void helper(HealthMut h) {}
                    void later(Hit hit) {}
                    void decay(HealthMut h) {} // will not call it
                    void hurt(Hit hit) {} // will not call it
                    void plain(int number) {}
                    static void shared(HealthMut h) {}
                    @SuppressWarnings("unused") void elsewhere(Commands commands) {}
                }
                """);
    }

    @Test
    void nondeterminismInTickSystemsGetsAWarning() {
        check(Diagnostic.Kind.WARNING, """
                @Component("a") record Spin(float angle) {}
                @Resource(local = true) class Hud { double glow; }
                @Resource("b") class Table {
                    Map<String, String> rows = new HashMap<>(); } // LinkedHashMap
                class Systems {
                    @Each void turn(SpinMut spin, @Scratch Quaternionf q) {
                        spin.angle((float) Math.sin(1)); // Math.sin
                        spin.angle((float) cos(1)); // Math.cos
                        spin.angle((float) (Math.sqrt(2) + StrictMath.sin(1)));
                        spin.angle(new Random().nextFloat()); // not seeded
                        q.rotateY(1); // Rotations
                        helper();
                    }
                    long helper() {
                        return System.nanoTime(); // wall clock
                    }
                    @Each void glow(SpinView spin, Hud hud) { hud.glow = Math.sin(spin.angle()); }
                    @SuppressWarnings("determinism") @Each void allowed(SpinMut spin) { Math.random(); }
                }
                """);
    }

    @Test
    void awkwardButLegalCodeCompilesCleanly() {
        check(Diagnostic.Kind.ERROR, """
                @Component("a") record Cell(int row, float columns, float value, Vector3f dest, long id) {}
                @Event("b") record Field(int in, String out, int value) {}
                @Component("c") record Columns(int x) {}
                @Component("d") record Schema(int x) {}
                class Outer { static class Inner {
                    @Each static void run(CellMut context, long row, ColumnsView system, @Scratch ArrayList<String> end) {}
                    @Each void events(Field events, Events<Field> left, Query<DisabledView> entities, Query<Name> names) {}
                } }
                """);
    }

    @Test
    void parametersThatARunnerCannotSupply() {
        check(Diagnostic.Kind.ERROR, """
                @Event("a") record Hit(int damage) {}
                class Systems {
                    @Resource(local = true) private static class Hud {}
                    @Run void draw(Hud hud) {} // must not be private
                    @Run void order(Commands a, Commands b) {} // one already
                    @Run void send(Events<Hit> a, Events<Hit> b) {} // one already
                }
                """);
    }
}
