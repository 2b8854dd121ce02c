package dev.basalt.benchmarks.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.ComponentMapper;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/**
 * Dominion and Artemis-odb, each through its fastest API. Their components extend Artemis's, which Dominion ignores.
 */
public final class Peers {
    private Peers() {}

    public static final class Place extends com.artemis.Component {
        float x;
        float y;
        float z;
    }

    public static final class Speed extends com.artemis.Component {
        float x = 1;
        float y = 2;
        float z = 3;
    }

    public static final class Life extends com.artemis.Component {
        int points;
    }

    static void move(Place place, Speed speed, float dt) {
        place.x += speed.x * dt;
        place.y += speed.y * dt;
        place.z += speed.z * dt;
    }

    static final class DominionWorld {
        final Dominion dominion;
        final Composition.Of2<Place, Speed> movers;

        DominionWorld() {
            System.setProperty("dominion.show-banner", "false");
            dominion = Dominion.create();
            movers = dominion.composition().of(Place.class, Speed.class);
        }

        Entity spawnMover() {
            return dominion.createPreparedEntity(movers.withValue(new Place(), new Speed()));
        }

        Entity[] spawnMovers(int count) {
            Entity[] entities = new Entity[count];
            Arrays.setAll(entities, i -> spawnMover());
            return entities;
        }
    }

    static final class ArtemisWorld {
        final com.artemis.World world;
        final Archetype movers;
        final ComponentMapper<Place> places;

        ArtemisWorld(boolean moving) {
            WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
            world = new com.artemis.World((moving ? builder.with(new ArtemisMove()) : builder).build());
            world.setDelta(Components.DT);
            movers = new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
            places = world.getMapper(Place.class);
        }

        int[] spawnMovers(int count) {
            int[] entities = new int[count];
            Arrays.setAll(entities, i -> world.create(movers));
            world.process();
            return entities;
        }
    }

    /** The loop is written out, as Artemis's optional bytecode weaver would do. */
    private static final class ArtemisMove extends BaseEntitySystem {
        ArtemisMove() {
            super(Aspect.all(Place.class, Speed.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Place> places = world.getMapper(Place.class);
            ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
            IntBag entities = getEntityIds();
            int[] ids = entities.getData();
            float dt = world.getDelta();
            for (int i = 0, count = entities.size(); i < count; i++) move(places.get(ids[i]), speeds.get(ids[i]), dt);
        }
    }
}
