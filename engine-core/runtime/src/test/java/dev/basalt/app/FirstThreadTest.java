package dev.basalt.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    private static final List<String> JAVA = List.of("-Xmx1g", "-cp", "my game.jar", "a.Main", "--seed", "4");

    @Test
    void aGameWithAWindowStartsAgainAsItWasStartedButOnlyOnce() {
        List<String> command = FirstThread.command(JAVA, List.of("--seed", "4"));
        assertThat(command).element(1).isEqualTo("-XstartOnFirstThread");
        assertThat(command).endsWith(JAVA.toArray(String[]::new));
        assertThat(FirstThread.command(command.subList(1, command.size()), List.of("--seed", "4")))
                .isEmpty();
    }

    @Test
    void aServerAndADebuggedGameStayWhereTheyAre() {
        assertThat(FirstThread.command(JAVA, List.of("--headless"))).isEmpty();
        assertThat(FirstThread.command(List.of("-agentlib:jdwp=transport=dt_socket", "a.Main"), List.of()))
                .isEmpty();
    }
}
