package dev.basalt.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.Asset;
import dev.basalt.asset.Meshes;
import dev.basalt.ecs.Disabled;
import dev.basalt.ecs.Entities;
import dev.basalt.ecs.Local;
import dev.basalt.ecs.Name;
import dev.basalt.graphics.Mesh;
import dev.basalt.physics.Collider;
import dev.basalt.physics.Shape;
import dev.basalt.scene.Locked;
import dev.basalt.transform.Hierarchy;
import dev.basalt.transform.Parent;
import dev.basalt.transform.Transform;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EditTest extends Yard {
    private void assertRefused(Edit edit, String why) {
        long before = world.hash();
        assertThatThrownBy(() -> session.apply(edit))
                .isInstanceOf(BasaltException.class)
                .hasMessageContaining(why);
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aChildThatIsSelectedWithItsParentMovesOnce() {
        Vector3f before = positionOf(named("wheel"));
        session.apply(Edit.move(v(0, 3, 0), named("wheel"), named("cart")));
        assertThat(positionOf(named("wheel")).distance(before.add(0, 3, 0))).isLessThan(1e-5f);
        assertThat(world.get(named("cart"), Transform.class).scale()).isEqualTo(v(2, 2, 2));
    }

    @Test
    void aTurnGoesAboutItsPivotInWorldSpace() {
        session.apply(Edit.rotate(v(-10, 0, 1), new Quaternionf().rotationY((float) Math.PI / 2), named("post")));
        assertThat(positionOf(named("post")).distance(-11, 0, 1)).isLessThan(1e-5f);
    }

    @Test
    void reparentingKeepsThePlaceInTheWorld() {
        long post = named("post");
        Matrix4x3f before = matrixOf(post);
        session.apply(Edit.reparent(named("wheel"), post));
        assertThat(world.get(post, Parent.class).id()).isEqualTo(named("wheel"));
        assertThat(matrixOf(post).equals(before, 1e-4f)).isTrue();
        session.apply(Edit.reparent(Entities.NONE, post));
        assertThat(world.has(post, Parent.class)).isFalse();
        assertThat(matrixOf(post).equals(before, 1e-4f)).isTrue();
    }

    @Test
    void aMirrorReflectsEveryPointAndASecondUndoesIt() {
        long wheel = named("wheel");
        Matrix4x3f before = matrixOf(wheel);
        Vector3f corner = before.transformPosition(v(1, 2, 3));
        session.apply(Edit.mirror(v(0, 0, 4), v(0, 0, 7), wheel));
        assertThat(matrixOf(wheel).transformPosition(v(1, 2, 3)).distance(corner.x, corner.y, 8 - corner.z))
                .isLessThan(1e-4f);
        session.apply(Edit.mirror(v(0, 0, 4), v(0, 0, 1), wheel));
        assertThat(matrixOf(wheel).equals(before, 1e-4f)).isTrue();
        assertThat(world.get(wheel, Transform.class).scale().x()).isPositive();
    }

    @Test
    void aColliderFollowsAChangeOfSize() {
        long crate = crates()[0];
        session.apply(Edit.scale(positionOf(crate), v(2, 1, 4), crate));
        assertThat(world.get(crate, Collider.class).shape()).isEqualTo(Shape.box(2, 1, 4));
        session.apply(Edit.scale(v(0, 0, 0), v(2, 2, 2), named("ground")));
        assertThat(world.get(named("ground"), Collider.class).shape()).isEqualTo(Shape.plane());
    }

    @Test
    void droppedThingsComeToRestOnCollidersOnMeshesAndOnEachOther() {
        long tilted = session.apply(Edit.create(
                "tilted", Transform.at(20, 6, 20).rotated(0, 0, 1, 0.3f).scaled(2), Mesh.of(Meshes.CUBE)))[0];
        long low = session.apply(Edit.create("low", Transform.at(-10, 2, 0), Collider.box(0.5f, 0.5f, 0.5f)))[0];
        long high = session.apply(Edit.create("high", Transform.at(-10, 3, 0), Collider.box(0.4f, 0.4f, 0.4f)))[0];
        Vector3f crate = positionOf(crates()[5]);

        session.apply(Edit.drop(tilted, low, high));

        assertThat(positionOf(tilted).y).isCloseTo(1, within(0.02f));
        assertThat(matrixOf(tilted).transformDirection(v(0, 1, 0)).y).isCloseTo(2, within(0.01f));
        // The post is a bare mesh whose top is at 0.5.
        assertThat(positionOf(low).y).isCloseTo(0.75f, within(0.02f));
        assertThat(positionOf(high).y).isCloseTo(1.2f, within(0.03f));
        assertThat(positionOf(crates()[5])).isEqualTo(crate);
        assertThat(world.tick()).isZero();
        assertThat(world.has(tilted, Collider.class)).isFalse();
    }

    @Test
    void aDropIntoNothingIsRefused() {
        session.apply(Edit.delete(named("ground")));
        assertRefused(Edit.drop(named("post")), "\"post\" has nothing below it");
    }

    @Test
    void aCopysReferencesLeadToCopiesOnlyOfWhatWasCopied() {
        long cart = session.apply(Edit.duplicate(named("cart")))[0];
        long wheel = world.resource(Hierarchy.class).children(cart)[0];
        assertThat(world.get(cart, Name.class).text()).isEqualTo("cart 2");
        assertThat(world.get(cart, Link.class).target()).isEqualTo(wheel).isNotEqualTo(named("wheel"));
        assertThat(matrixOf(wheel)).isEqualTo(matrixOf(named("wheel")));
        long post = session.apply(Edit.duplicate(named("post")))[0];
        assertThat(world.get(post, Link.class).target()).isEqualTo(named("cart"));
        assertThat(world.get(session.apply(Edit.duplicate(cart))[0], Name.class).text())
                .isEqualTo("cart 3");
    }

    @Test
    void aChildThatWasHiddenItselfStaysHiddenWhenItsParentIsShown() {
        long cart = named("cart"), wheel = named("wheel");
        session.apply(Edit.hide(true, cart));
        assertRefused(Edit.hide(false, wheel), "hidden with its parent");
        session.apply(Edit.hide(true, wheel));
        session.apply(Edit.hide(false, cart));
        assertThat(world.has(cart, Disabled.class)).isFalse();
        assertThat(world.has(wheel, Disabled.class)).isTrue();
    }

    @Test
    void aLockedEntityRefusesChangesAlsoThroughItsParent() {
        long wheel = named("wheel");
        session.apply(Edit.lock(true, wheel));
        for (Edit edit : List.of(
                Edit.move(v(1, 0, 0), wheel),
                Edit.rename(wheel, "x"),
                Edit.delete(named("cart")),
                Edit.remove(Mesh.class, wheel))) {
            assertRefused(edit, "\"wheel\" is locked");
        }
        assertThat(world.has(session.apply(Edit.duplicate(wheel))[0], Locked.class))
                .isFalse();
    }

    @Test
    void badEditsAreRefusedByTheirCause() {
        long post = named("post");
        assertRefused(Edit.set(post, new Link(post, 2)), "strength");
        assertRefused(Edit.set(post, Transform.at(Float.NaN, 0, 0)), "finite");
        assertRefused(Edit.move(v(Float.POSITIVE_INFINITY, 0, 0), post), "no finite place");
        assertRefused(Edit.mirror(v(0, 0, 0), v(0, 0, 0), post), "no finite place");
        assertRefused(Edit.remove(Transform.class, crates()[0]), "which needs it");
        assertRefused(Edit.set(post, new Parent(named("cart"))), "reparent");
        assertRefused(Edit.reparent(post, crates()[0]), "dynamic");
        assertRefused(Edit.fields(post, "yard.lnik", "{}"), "did you mean \"yard.link\"");
        assertRefused(Edit.fields(post, "yard.link", "{\"strenght\": 1}"), "did you mean \"strength\"");
        assertRefused(Edit.fields(post, "yard.link", "{\"target\": \"nobody\"}"), "nobody");
        assertRefused(Edit.delete(world.spawn(new Local())), "is local");
        assertRefused(Edit.delete(), "no entity is given");
        assertRefused(Edit.instantiate(Asset.scene("missing.scene"), new Transform()), "missing.scene");
        assertRefused(Edit.unpack(post), "not an instance");
        assertRefused(Edit.addAsset(PAINT, v(0, 0, 0), named("ground")), "has a Mesh");
    }

    @Test
    void fieldsAndResourcesChangeInPlace() {
        Rules own = world.resource(Rules.class), other = new Rules();
        other.lives = 9;
        session.apply(Edit.all(
                "Tune", Edit.resource(other), Edit.fields(named("post"), "yard.link", "{\"target\": \"wheel\"}")));
        assertThat(world.resource(Rules.class)).isSameAs(own);
        assertThat(own.lives).isEqualTo(9);
        assertThat(world.get(named("post"), Link.class)).isEqualTo(new Link(named("wheel"), 1));
    }

    @Test
    void aDroppedAssetBecomesAnEntityOrALook() {
        long ball = session.apply(Edit.addAsset(Meshes.SPHERE, v(1, 2, 3), Entities.NONE))[0];
        session.apply(Edit.addAsset(PAINT, v(0, 0, 0), ball));
        assertThat(world.get(ball, Mesh.class)).isEqualTo(Mesh.of(Meshes.SPHERE, PAINT));
        assertThat(positionOf(ball)).isEqualTo(v(1, 2, 3));
        session.apply(Edit.addAsset(LAMP, v(5, 0, 0), ball));
        assertThat(positionOf(named("bulb"))).isEqualTo(v(5, 2, 0));
    }
}
