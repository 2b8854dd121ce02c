package dev.basalt.examples.arena.rules;

import dev.basalt.ecs.Component;
import dev.basalt.net.Networked;
import dev.basalt.transform.Transform;

/** An automaton. */
@Component(
        value = "arena.enemy",
        requires = {Transform.class, Stance.class, Networked.class})
public record Enemy(Kind kind, Mood mood) {
    /** What it is built for. */
    public enum Kind {
        /** Keeps its distance and shoots. */
        SENTINEL(1.05f, 0.4f, 60, 3.6f, 8),
        /** Runs in and strikes the ground. */
        BRUTE(1.2f, 0.5f, 150, 4.4f, 20),
        /** A brute of twice the weight. */
        COLOSSUS(1.65f, 0.55f, 650, 3.8f, 35);

        /** Beside a hero's. */
        public final float size;

        final float radius;
        final float health;
        final float speed;
        final float damage;

        Kind(float size, float radius, float health, float speed, float damage) {
            this.size = size;
            this.radius = radius;
            this.health = health;
            this.speed = speed;
            this.damage = damage;
        }

        public float height() {
            return size * Hero.HEIGHT;
        }
    }

    /** What it knows of the heroes. */
    public enum Mood {
        PATROLLING,
        /** It has heard one, or lost sight of one. */
        SEARCHING,
        HUNTING
    }
}
