package dev.basalt.examples.arena.rules;

import dev.basalt.ai.Awareness;
import dev.basalt.ai.NoticeableMut;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Scratch;
import dev.basalt.ecs.With;
import dev.basalt.gameplay.Interacted;
import dev.basalt.transform.TransformView;
import org.joml.Vector3f;

/** Takes health and gives it back. */
final class Wounds {
    private static final float MENDING = 35;
    private static final float PICKUP_REACH = 1.3f;

    @Each
    void wound(
            Wound wound,
            Query<HealthMut> healths,
            Query<EnemyView> enemies,
            Query<Awareness> minds,
            Query<TransformView> places,
            Query<MatchMut> matches,
            Commands commands) {
        if (!healths.contains(wound.victim())) return;
        HealthMut health = healths.get(wound.victim());
        if (health.points() <= 0) return;
        health.points(Math.max(0, health.points() - wound.damage()));
        health.wounds(health.wounds() + 1);
        health.blow(wound.blow());
        if (!enemies.contains(wound.victim())) return;

        if (health.points() == 0) {
            Enemies.wreck(wound.victim(), commands);
            for (MatchMut match : matches) {
                match.score(match.score() + (int) enemies.get(wound.victim()).kind().health);
            }
        } else if (places.contains(wound.attacker())) {
            minds.get(wound.victim())
                    .learn(wound.attacker(), places.get(wound.attacker()).position());
        }
    }

    @Each
    void revive(Interacted help, @With(Hero.class) Query<HealthMut> heroes) {
        if (!heroes.contains(help.target()) || heroes.get(help.user()).points() <= 0) return;
        HealthMut fallen = heroes.get(help.target());
        fallen.points(Math.max(fallen.points(), fallen.most() / 2));
    }

    /** A fallen hero is of no more interest to the enemy. */
    @Each
    void playDead(HealthView health, NoticeableMut noticeable) {
        noticeable.groups(health.points() > 0 ? 1 : 0);
    }

    @Each
    @With(Pickup.class)
    void mend(
            long pickup,
            TransformView place,
            @With(Hero.class) Query<HealthMut> heroes,
            Query<TransformView> places,
            Commands commands,
            @Scratch Vector3f here,
            @Scratch Vector3f there) {
        for (HealthMut health : heroes) {
            if (health.points() <= 0 || health.points() == health.most()) continue;
            if (places.get(health.entity()).getPosition(there).distance(place.getPosition(here)) > PICKUP_REACH) {
                continue;
            }
            health.points(Math.min(health.most(), health.points() + MENDING));
            commands.spawn(Burst.above(there.sub(0, Hero.HEIGHT / 2, 0), Burst.Kind.MEND));
            commands.despawn(pickup);
            return;
        }
    }
}
