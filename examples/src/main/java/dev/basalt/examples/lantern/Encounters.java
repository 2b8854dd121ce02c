package dev.basalt.examples.lantern;

import dev.basalt.asset.Asset;
import dev.basalt.audio.Audio;
import dev.basalt.audio.SoundMut;
import dev.basalt.ecs.Commands;
import dev.basalt.ecs.Each;
import dev.basalt.ecs.Events;
import dev.basalt.ecs.Query;
import dev.basalt.ecs.Read;
import dev.basalt.examples.Assets;
import dev.basalt.graphics.PointLight;
import dev.basalt.input.Input;
import dev.basalt.physics.CharacterControllerMut;
import dev.basalt.sprite.CameraShake;
import dev.basalt.sprite.HitBegan;
import dev.basalt.sprite.Hits;
import dev.basalt.sprite.SpriteAnimation;
import dev.basalt.sprite.SpriteTag;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import dev.basalt.transform.TransformMut;
import dev.basalt.transform.TransformView;

/** What happens when a box of the hero's meets something. */
final class Encounters {
    private static final int SHIELDED_TICKS = 80;

    /** For what happens once. */
    @Each
    void meet(
            HitBegan hit,
            Query<ThingMut> things,
            Query<HeroMut> heroes,
            Query<TransformView> places,
            Query<SoundMut> music,
            Progress progress,
            Commands commands,
            Events<CameraShake> shakes,
            Audio audio) {
        if (!things.contains(hit.other()) || !heroes.contains(hit.entity())) return;
        ThingMut thing = things.get(hit.other());
        boolean swung = hit.box().equals(Assets.Lantern.Hero.Slices.SWING);
        if (thing.kind().isEnemy() ? !swung : swung) return;
        switch (thing.kind()) {
            case BEETLE, MOTH -> {
                burst(hit.other(), places, commands);
                shakes.emit(new CameraShake(2, 0.15f));
                audio.play(Assets.Lantern.STRIKE);
            }
            case EMBER -> {
                burst(hit.other(), places, commands);
                progress.embers++;
                audio.play(Assets.Lantern.GATHER);
            }
            case BRAZIER -> {
                kindle(thing, Assets.Lantern.Brazier.Tags.BURN, 1.3f, 9, commands, audio);
                heroes.get(hit.entity()).safeX(thing.homeX());
                heroes.get(hit.entity()).safeY(thing.homeY());
                progress.hearts = progress.maxHearts;
            }
            case BEACON -> {
                kindle(thing, Assets.Lantern.Beacon.Tags.BURN, 3.5f, 110, commands, audio);
                for (SoundMut playing : music) playing.crossfade(Assets.Lantern.DAWN, 2);
                shakes.emit(new CameraShake(3, 1.5f));
                progress.finale = 1;
            }
            case DOOR -> progress.nextLevel = progress.level + 1;
            default -> {}
        }
    }

    /** For what lasts as long as the touch does. */
    @Each
    void endure(
            HeroMut hero,
            TransformMut place,
            CharacterControllerMut body,
            Query<ThingView> things,
            @Read Hits hits,
            Input input,
            Progress progress,
            Commands commands,
            Events<CameraShake> shakes,
            Audio audio) {
        boolean fell = place.positionY() < -2;
        boolean stung = false;
        progress.canTalk = false;
        for (int i = 0; i < hits.count(); i++) {
            HitBegan hit = hits.get(i);
            if (!hit.box().equals(Assets.Lantern.Hero.Slices.BODY) || !things.contains(hit.other())) continue;
            Thing.Kind kind = things.get(hit.other()).kind();
            stung |= kind.isEnemy() || kind == Thing.Kind.THORNS;
            progress.canTalk |= kind == Thing.Kind.KEEPER;
        }
        if (progress.canTalk && input.of(0).pressed(Controls.TALK)) commands.setResource(Phase.TALKING);
        hero.shielded(Math.max(0, hero.shielded() - 1));
        if (!fell && !(stung && hero.shielded() == 0)) return;

        audio.play(Assets.Lantern.HURT);
        shakes.emit(new CameraShake(4, 0.3f));
        hero.shielded(SHIELDED_TICKS);
        hero.speed(hero.speed() < 0 ? 11 : -11);
        body.jump(9);
        boolean spent = --progress.hearts == 0;
        if (spent) {
            progress.deaths++;
            progress.hearts = progress.maxHearts;
        }
        if (spent || fell) {
            place.teleport(hero.safeX(), hero.safeY() + 0.1f, 0);
            hero.speed(0);
        }
    }

    private static void burst(long entity, Query<TransformView> places, Commands commands) {
        TransformView place = places.get(entity);
        commands.spawn(
                Transform.at(place.positionX(), place.positionY() + 0.5f, 0.1f),
                SpriteAnimation.of(Assets.Lantern.Sparks.Tags.BURST));
        commands.despawn(entity);
    }

    private static void kindle(
            ThingMut thing, Asset<SpriteTag> fire, float height, float intensity, Commands commands, Audio audio) {
        thing.kind(Thing.Kind.FIRE);
        commands.insert(thing.entity(), SpriteAnimation.of(fire));
        commands.spawn(
                new Parent(thing.entity()),
                Transform.at(0, height, height),
                PointLight.of(Levels.FIRELIGHT, intensity).range(5 * height));
        audio.play(Assets.Lantern.KINDLE);
    }
}
