package dev.basalt.examples.lantern;

import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.locale.Localizer;
import dev.basalt.math.Maths;
import dev.basalt.sprite.PixelCamera;
import dev.basalt.sprite.PixelCameraMut;
import dev.basalt.sprite.SpriteView;
import dev.basalt.tilemap.TileMapData;

/** Keeps the camera on whichever hero there is, also after a load, and inside that hero's level. */
final class Cameraman {
    @Each
    void follow(
            PixelCameraMut camera,
            Query<HeroView> heroes,
            Query<SpriteView> sprites,
            @Read Progress progress,
            Phase phase,
            Localizer localizer,
            AssetManager assets) {
        long hero = heroes.first();
        if (hero == Entities.NONE) return;
        if (camera.followEntity() != hero) {
            TileMapData map = assets.require(Levels.MAPS.get(progress.level - 1));
            camera.area(new PixelCamera.Area(0, 0, map.width(), map.height()));
            camera.followEntity(hero);
            camera.followArrived(false);
        }
        // The ending's panel takes the side where reading starts, so the beacon stands on the other.
        float aside = localizer.rightToLeft() ? 6.5f : -3.5f;
        float ahead = phase == Phase.ENDED ? aside : sprites.get(hero).flipX() ? -1 : 2;
        camera.followOffset(Maths.lerp(camera.followOffsetX(), ahead, 0.03f), progress.finale > 0 ? 4 : 2, 0);
    }
}
