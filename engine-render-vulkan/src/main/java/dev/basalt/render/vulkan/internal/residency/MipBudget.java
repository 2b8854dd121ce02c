package dev.basalt.render.vulkan.internal.residency;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;

/** Chooses the mips that textures keep, so that together they fit. */
final class MipBudget {
    private static final Comparator<StreamedTexture> LARGEST_FIRST = Comparator.<StreamedTexture>comparingLong(
                    texture -> -planOf(texture).bytes(texture.target))
            .thenComparingLong(texture -> texture.asset.id());

    private final PriorityQueue<StreamedTexture> reducible = new PriorityQueue<>(LARGEST_FIRST);

    /**
     * Sets each texture's target. With room, a texture keeps what it has, and one whose mips must be made is loaded
     * whole. Without, each first loses what it cannot show, and then the largest lose a level at a time.
     *
     * @param textures all with a plan
     * @param remember whether what the last frame could show counts too, since other views are still to come
     */
    void fit(List<StreamedTexture> textures, long available, boolean remember) {
        long total = 0;
        for (int i = 0; i < textures.size(); i++) {
            StreamedTexture texture = textures.get(i);
            TexturePlan plan = planOf(texture);
            texture.target =
                    plan.stored() ? Math.min(needed(texture, remember), texture.heldLevel(plan)) : plan.finest();
            total += texture.cost(plan);
        }
        if (total <= available) return;
        total = 0;
        for (int i = 0; i < textures.size(); i++) {
            StreamedTexture texture = textures.get(i);
            texture.target = needed(texture, remember);
            total += texture.cost(planOf(texture));
            if (texture.target < planOf(texture).coarsest()) reducible.add(texture);
        }
        while (total > available && !reducible.isEmpty()) {
            StreamedTexture largest = reducible.remove();
            TexturePlan plan = planOf(largest);
            total -= largest.cost(plan);
            largest.target++;
            total += largest.cost(plan);
            if (largest.target < plan.coarsest()) reducible.add(largest);
        }
        reducible.clear();
    }

    private static int needed(StreamedTexture texture, boolean remember) {
        return planOf(texture).levelFor(remember ? Math.max(texture.texels, texture.lastTexels) : texture.texels);
    }

    private static TexturePlan planOf(StreamedTexture texture) {
        return Objects.requireNonNull(texture.plan);
    }
}
