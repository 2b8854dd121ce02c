package dev.basalt.examples.arena.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArenaFilesTest {
    private static final Path COMMITTED = Path.of(System.getProperty("basalt.root"), "assets", "arena");

    @Test
    void theCommittedModelsAreWhatTheirGeneratorMakes() {
        ArenaFiles.MODELS.forEach((name, model) -> assertThat(COMMITTED.resolve(name))
                .as("after changing the art, run ArenaFiles")
                .hasBinaryContent(model.get()));
    }

    @Test
    void theCommittedEffectsAreWhatTheirGeneratorMakes() {
        Foley.ALL.forEach((name, sound) -> {
            // Opus encodes differently on different processors.
            if (name.endsWith(".wav")) {
                assertThat(COMMITTED.resolve(name)).hasBinaryContent(sound.get().wav());
            }
            assertThat(COMMITTED.resolve(name)).isNotEmptyFile();
        });
    }

    @ParameterizedTest
    @CsvSource({"Walk,0,1.8", "WalkLeft,1.8,0", "WalkBack,0,-1.8", "Run,0,5.5", "RunRight,-5.5,0"})
    void aPlantedFootKeepsPaceWithTheGround(String name, float left, float ahead) {
        Move move = Moves.gunner(true).stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
        Vector3f first = move.at(0.06f).position(Bone.LEFT_FOOT),
                second = move.at(0.16f).position(Bone.LEFT_FOOT);
        Vector3f speed = first.sub(second).div(0.1f * move.seconds());
        assertThat(speed.distance(left, 0, ahead)).isLessThan(0.05f);
        assertThat(second.y).isCloseTo(Bone.LEFT_FOOT.rest().y, within(0.005f));
    }
}
