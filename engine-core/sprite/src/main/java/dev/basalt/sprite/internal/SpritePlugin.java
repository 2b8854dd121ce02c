package dev.basalt.sprite.internal;

import dev.basalt.app.App;
import dev.basalt.app.LaunchOptions;
import dev.basalt.app.Plugin;
import dev.basalt.asset.AssetManager;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Stage;
import dev.basalt.ecs.World;
import dev.basalt.sprite.Hits;
import dev.basalt.sprite.PixelScale;
import dev.basalt.sprite.SpriteAnimation;
import dev.basalt.sprite.SpriteMut;
import dev.basalt.sprite.SpriteTag;

/** Adds sprites, their animation and hitboxes, and pixel cameras to every game that has this module. */
public final class SpritePlugin implements Plugin {
    @Override
    public void start(App app) {
        World world = app.world();
        Clips clips = new Clips(world.resource(AssetManager.class));
        world.setResource(new PixelScale(16));
        world.setResource(new Hits());
        world.setResource(clips);
        world.beforeInsert(SpriteAnimation.class, (entity, animation) -> {
            if (animation.tag() != null) clips.of(animation.tag());
        });
        Query<SpriteMut> sprites = world.query(SpriteMut.class).includeDisabled();
        world.onAdd(SpriteAnimation.class, entity -> {
            SpriteAnimation animation = world.get(entity, SpriteAnimation.class);
            if (animation.tag() == null || !sprites.contains(entity)) return;
            SpriteTag tag = clips.of(animation.tag()).tag();
            sprites.get(entity).sheet(tag.sheet());
            sprites.get(entity).frame(tag.frameAt(Math.max(0, animation.step())));
        });
        app.add(Stage.ANIMATION, new Animate());
        app.add(Stage.TRANSFORMS, new FindHits());
        app.add(Stage.FRAME_UPDATE, new AnimateLocal());
        if (app.options().mode() == LaunchOptions.Mode.HEADLESS) return;
        Painter painter = new Painter();
        world.setResource(painter);
        world.setResource(new SharedBrush(painter));
        app.add(Stage.CULLING, new DrawSprites());
    }

    /** Cameras move after the game's own frame systems, so that what those ask for shows in the same frame. */
    @Override
    public void afterSetup(App app) {
        app.add(Stage.FRAME_UPDATE, new MovePixelCameras());
    }

    @Override
    public void beforeTick(App app) {
        app.world().resource(Clips.class).followReloads();
    }

    @Override
    public void beforeFrame(App app) {
        app.world().resource(Clips.class).followReloads();
    }
}
