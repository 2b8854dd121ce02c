package dev.basalt.ecs.internal;

import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.engine.CompositionRepository;
import dev.dominion.ecs.engine.EntityRepository;
import dev.dominion.ecs.engine.system.ClassIndex;
import dev.dominion.ecs.engine.system.Logging;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Set;

/** Creates Dominion instances that are quiet and safe. */
final class Dominions {
    private static final String BANNER_PROPERTY = "dominion.show-banner";
    private static final int CHUNK_BITS = 12;
    private static final int UNUSED_SYSTEM_TIMEOUT_SECONDS = 3;
    private static final int NO_LOGGING = -1;
    private static final Set<String> REFUSED = Set.of(
            "createEntity",
            "createPreparedEntity",
            "createEntityAs",
            "deleteEntity",
            "modifyEntity",
            "createScheduler",
            "close");

    private Dominions() {}

    static Dominion create() {
        if (System.getProperty(BANNER_PROPERTY) == null) System.setProperty(BANNER_PROPERTY, "false");
        // Dominion.create() takes one of 1,024 logging slots that are never given back, so it is not used.
        EntityRepository dominion = new EntityRepository(
                "basalt",
                ClassIndex.MIN_HASH_BIT,
                CHUNK_BITS,
                UNUSED_SYSTEM_TIMEOUT_SECONDS,
                new Logging.Context("basalt", NO_LOGGING));
        // The default index confuses two classes whose identity hashes collide.
        classIndex(dominion).useUseFallbackMap();
        return dominion;
    }

    static ClassIndex classIndex(Dominion dominion) {
        try {
            var field = EntityRepository.class.getDeclaredField("compositions");
            field.setAccessible(true);
            return ((CompositionRepository) field.get(dominion)).getClassIndex();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Basalt needs Dominion 0.9.0, but another version is on the class path", e);
        }
    }

    /** Returns a view that finds entities, and refuses what would put the tables out of step with it. */
    static Dominion findersOf(Dominion dominion) {
        Class<?>[] interfaces = {Dominion.class};
        return (Dominion) Proxy.newProxyInstance(
                Dominion.class.getClassLoader(), interfaces, (proxy, method, arguments) -> {
                    if (REFUSED.contains(method.getName())) {
                        throw new UnsupportedOperationException(
                                "Dominion." + method.getName() + " would go round the world."
                                        + " Use World, Commands and Schedule; only Dominion's finders are open.");
                    }
                    try {
                        return method.invoke(dominion, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
