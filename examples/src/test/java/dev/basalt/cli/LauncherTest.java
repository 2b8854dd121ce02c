package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.cli.MockCheckout.Result;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher needs a POSIX shell")
class LauncherTest {
    private static final String DRIVER = "share/vulkan/icd.d/driver.json";
    private static final String INSTALL_COMMAND = "sudo apt-get install libvulkan1 mesa-vulkan-drivers";

    private MockCheckout checkout;

    @BeforeEach
    void makeCheckout(@TempDir Path folder) throws Exception {
        checkout = new MockCheckout(folder);
    }

    @AfterEach
    void unlinkTools() throws Exception {
        checkout.unlinkTools();
    }

    @Test
    void keepsTheCallersFolderArgumentsAndStatusThroughLinks() throws Exception {
        Files.createSymbolicLink(checkout.home.resolve("first"), Path.of("my games/basalt/basalt"));
        Path link = Files.createSymbolicLink(checkout.home.resolve("bin/second"), Path.of("../first"));
        checkout.environment.put("JAVA_STATUS", "2");

        Result result = MockCheckout.finish(checkout.start(link, "inspect", "a b.glb", "*", ""));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out().lines())
                .startsWith(checkout.home.toString())
                .contains("-Dbasalt.root=" + checkout.root)
                .endsWith("dev.basalt.cli.Main", "inspect", "a b.glb", "*", "");
        assertThat(result.err()).contains("[1/1] basalt-examples");
    }

    @Test
    void buildsOnlyWhenASourceOrLibraryHasChanged() throws Exception {
        checkout.run("list");
        MockCheckout.write(checkout.root.resolve("examples/src/test/T.java"), "t");
        MockCheckout.write(checkout.root.resolve("benchmarks/suites/src/main/B.java"), "b");
        assertThat(checkout.run("list").err()).isEmpty();
        assertThat(checkout.builds()).isEqualTo(1);

        MockCheckout.write(checkout.root.resolve("examples/src/main/A.java"), "b");
        checkout.run("list");
        Files.delete(checkout.root.resolve("examples/src/main/A.java"));
        checkout.run("list");
        checkout.remove("library.jar");
        checkout.run("list");
        assertThat(checkout.builds()).isEqualTo(4);
    }

    @Test
    void buildsAgainIfAFileIsSavedDuringTheBuild() throws Exception {
        checkout.environment.put("DURING_BUILD", "echo saved > examples/src/main/A.java");
        assertThat(checkout.run("list").status()).isZero();
        assertThat(checkout.builds()).isEqualTo(2);
    }

    @Test
    void twoAtOnceShareOneBuild() throws Exception {
        checkout.environment.put("DURING_BUILD", "sleep 1");
        Process first = checkout.start(checkout.root.resolve("basalt"), "list");
        Result second = checkout.run("list");
        assertThat(MockCheckout.finish(first).out()).isEqualTo(second.out()).contains("dev.basalt.cli.Main");
        assertThat(checkout.builds()).isEqualTo(1);
    }

    @Test
    void theLockOfAKilledBuildIsTakenOver() throws Exception {
        Path state = Files.createDirectories(checkout.root.resolve(".basalt"));
        Files.createSymbolicLink(state.resolve("lock"), Path.of("99999999"));
        assertThat(checkout.run("list").status()).isZero();
    }

    @Test
    void aFailedBuildShowsTheErrorAndIsTriedAgain() throws Exception {
        checkout.environment.put("DURING_BUILD", "echo '[ERROR] A.java:[3,1] not a statement'; exit 1");
        Result result = checkout.run("list");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("A.java:[3,1]", "build.log");

        checkout.environment.remove("DURING_BUILD");
        assertThat(checkout.run("list").status()).isZero();
    }

    @Test
    void usesTheWrapperWhenMavenIsOldOrAbsent() throws Exception {
        checkout.environment.put("MAVEN_VERSION", "3.6.3");
        checkout.run("list");
        checkout.remove("bin/mvn");
        assertThat(checkout.run("bench", "ecs", "--quick").out().lines())
                .endsWith("dev.basalt.benchmarks.BenchCommand", "ecs", "--quick");
        assertThat(checkout.calls("mvnw")).hasSize(2);
    }

    @Test
    void choosesFlagsByJdkAndSystem() throws Exception {
        assertThat(checkout.run("list").out()).doesNotContain("native-access", "unsafe", "FirstThread");
        checkout.javaVersion("25");
        checkout.mock("uname", "echo Darwin");
        assertThat(checkout.run("list").out()).contains("native-access", "unsafe", "-XstartOnFirstThread");
    }

    @Test
    void explainsAnUnsuitableJava() throws Exception {
        checkout.remove("jdk/bin/javac");
        assertThat(checkout.run("list").err()).contains("no compiler");
        checkout.javaVersion("1.8.0_402");
        assertThat(checkout.run("list").err()).contains("older than Java 17");
        checkout.environment.remove("JAVA_HOME");
        Result result = checkout.run("list");
        assertThat(result.err()).contains("no java on the PATH", "Install JDK 17");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void installsADriverOnlyWhenOneIsNeededAndSaysSo() throws Exception {
        checkout.run("run");
        removeDriver();
        checkout.run("run", "--headless");
        checkout.run("run", "--help");
        checkout.run("doctor");
        assertThat(checkout.calls("apt-get")).isEmpty();

        assertThat(checkout.run("run").err()).contains("Installing the software Vulkan driver");
        assertThat(checkout.calls("apt-get")).last().asString().endsWith("libvulkan1 mesa-vulkan-drivers");
    }

    @Test
    void usesSudoOnlyWithoutAPassword() throws Exception {
        removeDriver();
        checkout.mock("id", "echo 1000");
        checkout.mock("sudo", "exit 1");
        assertThat(checkout.run("run").err()).contains(INSTALL_COMMAND);
        assertThat(checkout.calls("sudo")).containsExactly("-n true");

        checkout.mock("sudo", "shift; [ \"$1\" = true ] || exec \"$@\"");
        checkout.run("view", "a.glb");
        assertThat(checkout.calls("apt-get")).hasSize(2);
        assertThat(checkout.calls("sudo")).allMatch(call -> call.startsWith("-n "));
    }

    @Test
    void namesTheCommandWhenItMayNotOrCannotInstall() throws Exception {
        checkout.mock("ldconfig", "echo libc.so.6");
        checkout.environment.put("BASALT_NO_INSTALL", "1");
        assertThat(checkout.run("run").err()).contains(INSTALL_COMMAND);
        assertThat(checkout.calls("apt-get")).isEmpty();

        checkout.environment.remove("BASALT_NO_INSTALL");
        checkout.mock("apt-get", "echo 'E: no space'; exit 100");
        assertThat(checkout.run("run").err()).contains("E: no space", INSTALL_COMMAND);
        checkout.remove("bin/apt-get");
        assertThat(checkout.run("run").err()).contains("equivalent of these Debian packages");
    }

    @Test
    void testInstallsWhatIsMissingRequiresEverythingAndCounts() throws Exception {
        checkout.mock("dpkg-query", "case $4 in xvfb | xdotool) exit 1 ;; esac; echo install ok installed");
        checkout.environment.put("DURING_BUILD", """
                echo "required=$BASALT_REQUIRE_ALL"; sleep 0.1; mkdir -p a/target/surefire-reports
                printf '<testcase a/>\\n<testcase b/>\\n<testcase c>\\n<failure m/>\\n<testcase d>\\n<skipped/>\\n' \
                > a/target/surefire-reports/TEST-a.xml; exit 1""");

        Result result = checkout.run("test");

        assertThat(checkout.calls("apt-get")).last().asString().endsWith("recommends xvfb xdotool");
        assertThat(result.out().lines()).endsWith("required=1", "2 passed, 1 failed, 1 skipped");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void aNewProjectInstallsTheEngineOnlyIfItHasChangedOrGone() throws Exception {
        checkout.environment.put(
                "DURING_BUILD",
                ": > $HOME/basalt-runtime-1.jar; echo \"[INFO] Installing a.jar to $HOME/basalt-runtime-1.jar\"");
        checkout.run("new", "a");
        assertThat(checkout.run("new", "b").out().lines()).endsWith("new", "b");
        assertThat(checkout.calls("mvn"))
                .filteredOn(call -> call.endsWith("install"))
                .hasSize(1);
        checkout.remove("basalt-runtime-1.jar");
        checkout.run("new", "c");
        assertThat(checkout.calls("mvn"))
                .filteredOn(call -> call.endsWith("install"))
                .hasSize(2);
    }

    private void removeDriver() throws Exception {
        // A driver in /etc cannot be hidden, so on such a machine the loader goes instead.
        String[] inEtc = new File("/etc/vulkan/icd.d").list();
        if (inEtc != null && inEtc.length > 0) checkout.mock("ldconfig", "echo libc.so.6");
        checkout.remove(DRIVER);
    }
}
