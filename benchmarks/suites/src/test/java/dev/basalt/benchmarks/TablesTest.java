package dev.basalt.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TablesTest {
    private final List<Result> results =
            List.of(new Result("walk", "peer", 5, 0.5, "12 drawn"), new Result("walk", "basalt", 2, Double.NaN, ""));

    @Test
    void peersAreShownAsMultiplesOfBasalt() {
        assertThat(Tables.ratios(results).lines().skip(1).map(line -> line.replaceAll(" +", " ")))
                .containsExactly("walk basalt 2.000", "walk peer 5.000 10% 2.50 12 drawn");
    }

    @Test
    void theFileHasThreeColumns() {
        assertThat(Tables.tsv(results))
                .isEqualTo("case\tsubject\tns_per_op\nwalk\tpeer\t5.0000\nwalk\tbasalt\t2.0000\n");
    }
}
