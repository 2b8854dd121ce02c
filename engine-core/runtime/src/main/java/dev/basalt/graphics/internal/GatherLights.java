package dev.basalt.graphics.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.graphics.PointLightView;
import dev.basalt.graphics.ReflectionProbeView;
import dev.basalt.graphics.SpotLightView;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix4x3f;

/** Fills the light list. */
final class GatherLights {
    @Run
    void gather(
            Query<PointLightView> points,
            Query<SpotLightView> spots,
            Query<ReflectionProbeView> probes,
            Query<WorldTransformView> places,
            @Read FrameTime time,
            LightList list,
            @Scratch Matrix4x3f place) {
        list.clear();
        for (PointLightView point : points) {
            if (!locate(places, point.entity(), time, place)) continue;
            LightList.Lamp lamp = add(list, place, point.range(), point.radius(), point.shadows());
            lamp.light.set(point.colorR(), point.colorG(), point.colorB()).mul(point.intensity());
            lamp.spot = false;
        }
        for (SpotLightView spot : spots) {
            if (!locate(places, spot.entity(), time, place)) continue;
            LightList.Lamp lamp = add(list, place, spot.range(), spot.radius(), spot.shadows());
            lamp.light.set(spot.colorR(), spot.colorG(), spot.colorB()).mul(spot.intensity());
            lamp.spot = true;
            lamp.innerAngle = spot.innerAngle();
            lamp.outerAngle = spot.outerAngle();
        }
        for (ReflectionProbeView probe : probes) {
            if (!locate(places, probe.entity(), time, place) || place.determinant() == 0) continue;
            LightList.Probe added = list.addProbe();
            place.scale(probe.sizeX() / 2, probe.sizeY() / 2, probe.sizeZ() / 2, added.box);
            added.entity = probe.entity();
            added.blend = probe.blend();
            added.live = probe.live();
        }
    }

    private static boolean locate(Query<WorldTransformView> places, long entity, FrameTime time, Matrix4x3f dest) {
        return places.contains(entity)
                && places.get(entity).getInterpolated(time.alpha(), dest).isFinite();
    }

    private static LightList.Lamp add(LightList list, Matrix4x3f place, float range, float radius, boolean shadows) {
        LightList.Lamp lamp = list.addLamp();
        place.getTranslation(lamp.position);
        if (!place.getColumn(2, lamp.axis).negate().normalize().isFinite()) lamp.axis.set(0, 0, -1);
        lamp.range = range;
        lamp.radius = radius;
        lamp.shadows = shadows;
        return lamp;
    }
}
