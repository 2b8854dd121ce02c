package dev.basalt.graphics.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.asset.Color;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.graphics.Environment;
import dev.basalt.graphics.Sky;
import dev.basalt.graphics.Sun;
import dev.basalt.graphics.SunView;
import dev.basalt.graphics.internal.shared.DrawList;
import dev.basalt.graphics.internal.shared.LightList;
import dev.basalt.transform.WorldTransformView;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Puts the brightest sun in the draw list. */
final class ChooseSun {
    private static final Sun DEFAULT = new Sun();
    /** High, and behind the right shoulder of a camera that looks down -Z, so that a box's three faces all differ. */
    private static final Vector3fc TO_DEFAULT = new Vector3f(0.32f, 0.78f, 0.54f).normalize();

    @Run
    void choose(
            Query<SunView> suns,
            Query<WorldTransformView> places,
            @Read Environment environment,
            @Read FrameTime time,
            DrawList list,
            LightList lights,
            @Scratch Matrix4x3f place) {
        Color daylight = DEFAULT.color();
        list.sunlight().set(daylight.r(), daylight.g(), daylight.b()).mul(DEFAULT.intensity());
        list.toSun().set(TO_DEFAULT);
        lights.skySun().set(TO_DEFAULT);
        if (environment.sky() instanceof Sky.Atmosphere air) {
            Daylight.light(air, Daylight.sunAt(air, lights.skySun()), list.toSun(), list.sunlight());
        }
        if (!environment.defaultSun() || environment.sky() instanceof Sky.Panorama) {
            list.sunlight().zero();
        }
        float brightest = Float.NEGATIVE_INFINITY;
        for (SunView sun : suns) {
            float brightness = sun.intensity() * (sun.colorR() + sun.colorG() + sun.colorB());
            if (!(brightness > brightest)) continue;
            brightest = brightness;
            list.sunlight().set(sun.colorR(), sun.colorG(), sun.colorB()).mul(Math.max(0, sun.intensity()));
            boolean placed = places.contains(sun.entity());
            if (placed) {
                places.get(sun.entity())
                        .getInterpolated(time.alpha(), place)
                        .getColumn(2, list.toSun())
                        .normalize();
            }
            if (!placed || !list.toSun().isFinite()) list.toSun().set(TO_DEFAULT);
            lights.skySun().set(list.toSun());
        }
    }
}
