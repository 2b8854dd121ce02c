package dev.basalt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VK12;
import org.lwjgl.vulkan.VK13;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void helpNamesEveryCommand() {
        assertThat(execute("--help")).isZero();
        assertThat(out.toString()).contains("  run ", "  list ", "  bench ", "  test ", "  doctor ");
    }

    @Test
    void badUsageExitsWithTwoAndSaysWhatToDo() {
        assertThat(execute()).isEqualTo(2);
        assertThat(execute("docter")).isEqualTo(2);
        assertThat(execute("run", "swram")).isEqualTo(2);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString())
                .contains("Usage: basalt", "basalt doctor", "no example called 'swram'")
                .doesNotContain("\tat ");
    }

    @Test
    void theLaunchersOwnCommandsPointToIt() {
        assertThat(execute("bench", "ecs", "--quick")).isEqualTo(1);
        assertThat(err.toString()).contains("./basalt bench").doesNotContain("\tat ");
    }

    @Test
    void everyListedExampleRunsWithTheEnginesFlags(@TempDir Path folder) {
        assertThat(execute("list")).isZero();
        List<String> names = out.toString()
                .lines()
                .map(line -> line.substring(0, line.indexOf('\t')))
                .toList();
        assertThat(names).hasSameSizeAs(Catalogue.EXAMPLES);
        for (String name : names) {
            Path report = folder.resolve(name + " report.json");
            assertThat(execute("run", name, "--headless", "--ticks=2", "--seed", "-1", "--report", report.toString()))
                    .isZero();
            assertThat(report).content().containsPattern("\"tick\" ?: ?2\\b");
            assertThat(execute("run", name, "--no-such-flag")).isEqualTo(2);
        }
    }

    @Test
    void theDoctorJudgesDriversByTheBestDevice() {
        var old = new VulkanSurvey.Device("old", VK12.VK_API_VERSION_1_2, false);
        var software = new VulkanSurvey.Device("software", VK13.VK_API_VERSION_1_3, true);
        var card = new VulkanSurvey.Device("card", VK13.VK_API_VERSION_1_3, false);
        assertThat(driver().verdict()).isEqualTo(Finding.Verdict.MISSING);
        assertThat(driver(old).detail()).isEqualTo("old, Vulkan 1.2; Basalt needs Vulkan 1.3");
        assertThat(driver(old, software).verdict()).isEqualTo(Finding.Verdict.LIMITED);
        assertThat(driver(software, card).verdict()).isEqualTo(Finding.Verdict.OK);
    }

    private static Finding driver(VulkanSurvey.Device... devices) {
        return DoctorCommand.driver(new VulkanSurvey(List.of(devices), false));
    }

    private int execute(String... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}
