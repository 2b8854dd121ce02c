package dev.basalt.render.vulkan.internal.effects;

import dev.basalt.app.FrameTime;
import dev.basalt.app.Time;
import dev.basalt.asset.Asset;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.World;
import dev.basalt.effects.ParticleEffect;
import dev.basalt.effects.ParticlesView;
import dev.basalt.math.Maths;
import dev.basalt.render.vulkan.internal.device.Frame;
import dev.basalt.render.vulkan.internal.device.Owned;
import dev.basalt.render.vulkan.internal.view.Services;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3fc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Follows the world's emitters, once a frame for all views. */
final class ParticleStore implements Owned {
    /** An emitter first seen at a greater age was loaded or restored, and the bursts that it asked for are long over. */
    private static final double FRESH_SECONDS = 0.3;

    private final Services services;
    private final World world;
    private final Query<ParticlesView> emitters;
    private final Query<ParticlesView> evenDisabled;
    private final Query<WorldTransformView> places;
    private final ParticleBirths births;
    private final Long2ObjectOpenHashMap<Cloud> byEntity = new Long2ObjectOpenHashMap<>();
    private final List<Cloud> clouds = new ArrayList<>();
    private final Vector3d origin = new Vector3d();
    private long frameNumber = Long.MIN_VALUE;
    private double simulated;
    private double real;
    private boolean used;

    ParticleStore(Services services, boolean used) {
        this.used = used;
        this.services = services;
        world = services.scene().world();
        emitters = world.query(ParticlesView.class);
        evenDisabled = emitters.includeDisabled();
        places = world.query(WorldTransformView.class);
        births = new ParticleBirths(services);
    }

    /** Whether particles have their passes. Once they do it stays so, since each change rebuilds the views' graphs. */
    boolean used() {
        used |= evenDisabled.count() > 0;
        return used;
    }

    /** Asks for the pipeline that {@link #prepare} needs. */
    void requestPipeline() {
        births.pipeline();
    }

    List<Cloud> clouds() {
        return clouds;
    }

    void prepare(Frame frame) {
        FrameTime time = services.scene().time();
        if (time.frame() == frameNumber) return;
        frameNumber = time.frame();
        float tick = world.resource(Time.class).dt();
        double now = Effects.shownSeconds(services.scene());
        // After a rewind, the particles are made again from the emitters' ages.
        if (now < simulated - 1.5 * tick) forgetSimulated();
        followOrigin(world.resource(Origin.class));
        for (ParticlesView particles : emitters) follow(particles, time.alpha(), tick);
        for (int i = clouds.size() - 1; i >= 0; i--) {
            Cloud cloud = clouds.get(i);
            if (cloud.seenIn == frameNumber) continue;
            double passed = Entities.isLocal(cloud.entity) ? time.seconds() - real : Math.max(0, now - simulated);
            cloud.emitter.advance(cloud.effect.birth(), 0, cloud.emitter.time() + passed, 0, cloud);
            if (cloud.emitter.alive() == 0) drop(i);
        }
        simulated = now;
        real = time.seconds();
        births.record(frame, clouds);
    }

    private void followOrigin(Origin now) {
        if (origin.equals(now.x(), now.y(), now.z())) return;
        for (Cloud cloud : clouds) cloud.originMoved(now.x() - origin.x, now.y() - origin.y, now.z() - origin.z);
        origin.set(now.x(), now.y(), now.z());
    }

    private void follow(ParticlesView particles, float alpha, float tick) {
        long entity = particles.entity();
        Asset<ParticleEffect> asset = particles.effect();
        ParticleEffect effect = asset == null ? null : services.scene().assets().get(asset);
        if (asset == null || effect == null || !places.contains(entity) || !Double.isFinite(particles.age())) return;
        double age = Math.max(0, particles.age() - (Entities.isLocal(entity) ? 0 : (1 - alpha) * tick));
        Cloud cloud = byEntity.get(entity);
        boolean restarted = cloud != null && age < cloud.emitter.time() - 1.5 * tick;
        boolean started = cloud == null || restarted || !cloud.asset.equals(asset);
        if (cloud == null || started) cloud = start(particles, asset, effect, cloud, restarted, age);
        else if (cloud.isLeftBehind()) {
            cloud = carryOn(cloud);
        }

        WorldTransformView place = places.get(entity);
        cloud.lastPlace.set(cloud.place);
        place.getInterpolated(alpha, cloud.place);
        float moved = started ? 0 : distance(cloud.lastPlace, cloud.place);
        // No particle is born on the way of a jump.
        if (started || place.snapped()) cloud.lastPlace.set(cloud.place);
        cloud.effect = effect;
        cloud.tint.set(particles.tintR(), particles.tintG(), particles.tintB(), particles.tintA());
        cloud.seenIn = frameNumber;
        cloud.lastTime = cloud.emitter.time();
        cloud.emitter.advance(effect.birth(), particles.intensity(), age, moved, cloud);
        cloud.emitter.burst(effect.birth(), particles.burstTotal() - cloud.burstTotal, cloud);
        cloud.burstTotal = particles.burstTotal();
    }

    /** A cloud that this one replaces goes on without its entity. */
    private Cloud start(
            ParticlesView particles,
            Asset<ParticleEffect> asset,
            ParticleEffect effect,
            @Nullable Cloud replaced,
            boolean restarted,
            double age) {
        double start = effect.birth().prewarmed() ? -effect.birth().maxLifetime() : 0;
        if (replaced != null) start = restarted && age < FRESH_SECONDS ? 0 : age;
        Cloud cloud = new Cloud(particles.entity(), asset, effect, start);
        if (replaced != null) cloud.burstTotal = replaced.burstTotal;
        else if (age > FRESH_SECONDS) {
            cloud.burstTotal = particles.burstTotal();
        }
        return add(cloud);
    }

    /** Goes on in a new cloud from the moment and place where an old one stops. */
    private Cloud carryOn(Cloud old) {
        Cloud cloud = new Cloud(old.entity, old.asset, old.effect, old.emitter.time());
        cloud.burstTotal = old.burstTotal;
        cloud.place.set(old.place);
        return add(cloud);
    }

    private Cloud add(Cloud cloud) {
        byEntity.put(cloud.entity, cloud);
        clouds.add(cloud);
        return cloud;
    }

    private static float distance(Matrix4x3fc a, Matrix4x3fc b) {
        return Maths.length(a.m30() - b.m30(), a.m31() - b.m31(), a.m32() - b.m32());
    }

    private void forgetSimulated() {
        for (int i = clouds.size() - 1; i >= 0; i--) {
            if (!Entities.isLocal(clouds.get(i).entity)) drop(i);
        }
    }

    private void drop(int index) {
        Cloud cloud = clouds.remove(index);
        byEntity.remove(cloud.entity, cloud);
        if (cloud.ring != null) services.frames().retire(cloud.ring);
    }

    @Override
    public void close() {
        for (int i = clouds.size() - 1; i >= 0; i--) drop(i);
        births.close();
    }
}
