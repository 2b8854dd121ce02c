package dev.basalt.sprite.internal;

import dev.basalt.app.FrameTime;
import dev.basalt.camera.CameraMut;
import dev.basalt.camera.Canvas;
import dev.basalt.camera.Projection;
import dev.basalt.camera.ViewportView;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Origin;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.ecs.Run;
import dev.basalt.ecs.Scratch;
import dev.basalt.math.Maths;
import dev.basalt.math.Rotations;
import dev.basalt.sprite.CameraShake;
import dev.basalt.sprite.PixelCamera;
import dev.basalt.sprite.PixelCameraMut;
import dev.basalt.sprite.PixelScale;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.WorldTransformView;
import it.unimi.dsi.fastutil.HashCommon;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Places each {@link PixelCamera}. It works in pixels of the picture, counted from the world's origin along the view's
 * right and up: the same grid that the {@link Painter} snaps sprites to, so still ones never shift against each other.
 */
final class MovePixelCameras {
    /** How far the camera stands back from its focus, in metres. */
    private static final float DISTANCE = 20;

    private static final float FAR = 200;

    /** The pixels in a tick or a frame below which something counts as still. */
    private static final float MOVING = 0.05f;

    /** Shaking takes a new direction this often in a second. */
    private static final int SHAKE_RATE = 30;

    private final Vector3d seenOrigin = new Vector3d();

    /** Keeps what each camera looks at, and its bounds, in their places as the origin moves. */
    @Run
    void followOrigin(Origin origin, Query<PixelCameraMut> cameras) {
        if (seenOrigin.equals(origin.x(), origin.y(), origin.z())) return;
        Vector3f shift = new Vector3f().set(seenOrigin.sub(origin.x(), origin.y(), origin.z()));
        seenOrigin.set(origin.x(), origin.y(), origin.z());
        for (PixelCameraMut camera : cameras.includeDisabled()) {
            camera.focus(camera.focus().add(shift));
            Vector3f seen = Rotations.yawPitchRoll(camera.yaw(), camera.pitch(), 0, new Quaternionf())
                    .transformInverse(shift, new Vector3f())
                    .mul(1, camera.stretch(), 0);
            camera.area(new PixelCamera.Area(
                    camera.areaLeft() + seen.x,
                    camera.areaBottom() + seen.y,
                    camera.areaRight() + seen.x,
                    camera.areaTop() + seen.y));
        }
    }

    @Each
    void shake(CameraShake shake, Query<PixelCameraMut> cameras) {
        if (!(shake.seconds() > 0)) return;
        for (PixelCameraMut camera : cameras) {
            if (!(shake.pixels() > camera.shake())) continue;
            camera.shake(shake.pixels());
            camera.shakeDecay(shake.pixels() / shake.seconds());
        }
    }

    @Each
    void move(
            PixelCameraMut pixel,
            CameraMut camera,
            TransformMut transform,
            @Nullable ViewportView viewport,
            Query<WorldTransformView> places,
            @Read Canvas canvas,
            PixelScale scale,
            FrameTime time,
            @Scratch Quaternionf rotation,
            @Scratch Vector3f right,
            @Scratch Vector3f up,
            @Scratch Vector3f back,
            @Scratch Vector3f target) {
        Rotations.yawPitchRoll(pixel.yaw(), pixel.pitch(), 0, rotation);
        rotation.transform(right.set(1, 0, 0));
        rotation.transform(up.set(0, 1, 0));
        rotation.transform(back.set(0, 0, 1));
        int width = viewport == null ? canvas.width() : span(viewport.x(), viewport.width(), canvas.width());
        int height = viewport == null ? canvas.height() : span(viewport.y(), viewport.height(), canvas.height());
        float perMetre = scale.pixelsPerMeter() * pixel.zoom();
        float upPerMetre = perMetre * pixel.stretch();

        double x = right.dot(pixel.focusX(), pixel.focusY(), pixel.focusZ()) * (double) perMetre;
        double y = up.dot(pixel.focusX(), pixel.focusY(), pixel.focusZ()) * (double) upPerMetre;
        float depth = back.dot(pixel.focusX(), pixel.focusY(), pixel.focusZ());
        double wholeX = snap(x, width);
        double wholeY = snap(y, height);
        if (places.contains(pixel.followEntity())) {
            WorldTransformView followed = places.get(pixel.followEntity());
            // How far it went in the last tick.
            followed.getPosition(target)
                    .sub(followed.previousPositionX(), followed.previousPositionY(), followed.previousPositionZ());
            boolean movesX = Math.abs(right.dot(target)) * perMetre > MOVING;
            boolean movesY = Math.abs(up.dot(target)) * upPerMetre > MOVING;
            followed.getInterpolatedPosition(time.alpha(), target);
            double ownX = right.dot(target) * (double) perMetre;
            double ownY = up.dot(target) * (double) upPerMetre;
            target.add(pixel.followOffsetX(), pixel.followOffsetY(), pixel.followOffsetZ());
            boolean jumps = !pixel.followArrived();
            float share = jumps || pixel.followLag() <= 0 ? 1 : 1 - Maths.pow(2, -time.dt() / pixel.followLag());
            double stepX = share
                    * beyond(right.dot(target) * (double) perMetre - x, jumps ? 0 : pixel.followSlackX() * perMetre);
            double stepY = share
                    * beyond(up.dot(target) * (double) upPerMetre - y, jumps ? 0 : pixel.followSlackY() * perMetre);
            x += stepX;
            y += stepY;
            // Rounding the distance between them, instead of each place, keeps a steady walker from trembling.
            wholeX = movesX && Math.abs(stepX) > MOVING ? round(ownX) + snap(x - ownX, width) : snap(x, width);
            wholeY = movesY && Math.abs(stepY) > MOVING ? round(ownY) + snap(y - ownY, height) : snap(y, height);
            depth = back.dot(target);
            pixel.followArrived(true);
        }
        double left = pixel.areaLeft() * (double) perMetre + width / 2.0;
        double rightmost = pixel.areaRight() * (double) perMetre - width / 2.0;
        double bottom = pixel.areaBottom() * (double) perMetre + height / 2.0;
        double top = pixel.areaTop() * (double) perMetre - height / 2.0;
        x = confine(x, left, rightmost);
        y = confine(y, bottom, top);
        pixel.focus(
                target.set(back).mul(depth).fma((float) (x / perMetre), right).fma((float) (y / upPerMetre), up));

        float reach = pixel.shake() * pixel.zoom();
        long beat = (long) (time.seconds() * SHAKE_RATE);
        pixel.shake(Math.max(0, pixel.shake() - pixel.shakeDecay() * time.dt()));
        double shakeX = reach * noise(2 * beat);
        double shakeY = reach * noise(2 * beat + 1);
        if (pixel.snaps()) {
            x = snap(confine(x == left || x == rightmost ? x : wholeX, left, rightmost) + shakeX, width);
            y = snap(confine(y == bottom || y == top ? y : wholeY, bottom, top) + shakeY, height);
        } else {
            x += shakeX;
            y += shakeY;
        }
        transform.position(target.set(back)
                .mul(depth + DISTANCE)
                .fma((float) (x / perMetre), right)
                .fma((float) (y / upPerMetre), up));
        transform.rotation(rotation);
        camera.projection(Projection.ORTHOGRAPHIC);
        camera.height(height / upPerMetre);
        camera.stretch(pixel.stretch());
        // A view from above that is zoomed far out reaches ground that is nearer than the camera itself.
        float spread = back.y < 0.05f ? 0 : camera.height() / back.y;
        camera.near(-spread);
        camera.far(FAR + spread);
    }

    private static int span(float start, float share, int pixels) {
        return Math.max(1, Math.round((start + share) * pixels) - Math.round(start * pixels));
    }

    private static double round(double pixels) {
        return Math.floor(pixels + 0.5);
    }

    /** It is the picture's edges that must lie on the grid, and with an odd size its centre does not. */
    private static double snap(double centre, int size) {
        return round(centre - size / 2.0) + size / 2.0;
    }

    private static double beyond(double distance, double slack) {
        return distance - Math.max(-slack, Math.min(slack, distance));
    }

    private static double confine(double value, double least, double most) {
        return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
    }

    /** From -1 to 1. */
    private static float noise(long index) {
        return (int) HashCommon.murmurHash3(index + 1) / (float) Integer.MAX_VALUE;
    }
}
