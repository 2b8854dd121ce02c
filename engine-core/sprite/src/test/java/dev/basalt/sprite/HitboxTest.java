package dev.basalt.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.Asset;
import dev.basalt.ecs.Snapshot;
import dev.basalt.math.Maths;
import dev.basalt.transform.Transform;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HitboxTest {
    private final Stagehand game = new Stagehand();

    /** A body of one metre about the pivot, and in the second frame a sword that reaches a metre further right. */
    private final Asset<SpriteSheet> knight = game.pack.add(Ase.of(48, 16)
            .slice("pivot", 0, 0, 0, 0, 48, 16)
            .slice("body", 0, 0, 16, 0, 16, 16)
            .slice("sword", 0, 1, 32, 4, 16, 4)
            .frame(100));

    private final Asset<SpriteSlice> body = knight.part(SpriteSlice.class, "slice/body");
    private final Asset<SpriteSlice> sword = knight.part(SpriteSlice.class, "slice/sword");

    @AfterEach
    void close() {
        game.close();
    }

    private long spawn(float x, float y) {
        return game.world.spawn(Transform.at(x, y, 0), Sprite.of(knight), new Hitboxes());
    }

    @Test
    void eventsSayWhichBoxMetWhichAndFollowFramesAndFlips() {
        long a = spawn(0, 0);
        long b = spawn(1.5f, 0);
        assertThat(game.step()).isEmpty();
        game.world.insert(a, Sprite.of(knight).frame(1));
        assertThat(game.step())
                .containsExactlyInAnyOrder(new HitBegan(a, sword, b, body), new HitBegan(b, body, a, sword));
        assertThat(game.step()).isEmpty();
        game.world.insert(a, Sprite.of(knight).frame(1).flipX(true));
        assertThat(game.step())
                .containsExactlyInAnyOrder(new HitEnded(a, sword, b, body), new HitEnded(b, body, a, sword));
    }

    @Test
    void onlyThoseWhoAskAreToldAndADespawnEndsTheHit() {
        long a = game.world.spawn(Sprite.of(knight), Hitboxes.of(1, 2));
        long b = game.world.spawn(Sprite.of(knight), Hitboxes.of(2, 0));
        game.world.spawn(Transform.at(0, 0, 1.5f), Sprite.of(knight), Hitboxes.of(2, -1));
        assertThat(game.step()).containsExactly(new HitBegan(a, body, b, body));
        game.world.despawn(b);
        assertThat(game.step()).containsExactly(new HitEnded(a, body, b, body));
    }

    @Test
    void aTurnedBoxIsNotItsBounds() {
        game.world.spawn(new Transform().rotated(0, 0, 1, Maths.PI / 4), Sprite.of(knight), new Hitboxes());
        // The diamond's centre is at (-0.354, 0.354), and this corner is inside its bounds but beyond its edge.
        long other = spawn(0.6f, 0.8f);
        assertThat(game.step()).isEmpty();
        game.move(other, 0.4f, 0.6f);
        assertThat(game.step()).hasSize(2);
    }

    @Test
    void aCrowdMatchesANaiveModelAlsoAfterARestore() {
        var random = new Random(5);
        long[] crowd = LongStream.generate(() -> spawn(0, 0)).limit(40).toArray();
        Set<List<Long>> touching = new HashSet<>();
        for (int round = 0; round < 30; round++) {
            int[][] places = new int[crowd.length][];
            for (int i = 0; i < crowd.length; i++) {
                places[i] = new int[] {random.nextInt(40) - 20, random.nextInt(12)};
                game.move(crowd[i], places[i][0] / 4f, places[i][1] / 4f);
            }
            Snapshot before = game.world.snapshot();
            List<Object> events = game.step();
            long hash = game.world.hash();
            game.world.restore(before);
            game.step();
            assertThat(game.world.hash()).isEqualTo(hash);
            for (Object event : events) {
                if (event instanceof HitBegan hit) {
                    assertThat(touching.add(List.of(hit.entity(), hit.other()))).isTrue();
                }
                if (event instanceof HitEnded hit) {
                    assertThat(touching.remove(List.of(hit.entity(), hit.other())))
                            .isTrue();
                }
            }
            Set<List<Long>> expected = new HashSet<>();
            for (int i = 0; i < crowd.length; i++) {
                for (int k = 0; k < crowd.length; k++) {
                    if (i != k
                            && Math.abs(places[i][0] - places[k][0]) < 4
                            && Math.abs(places[i][1] - places[k][1]) < 4) expected.add(List.of(crowd[i], crowd[k]));
                }
            }
            assertThat(touching)
                    .isEqualTo(expected)
                    .hasSize(game.world.resource(Hits.class).count());
        }
    }
}
