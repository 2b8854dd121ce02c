package dev.basalt.sprite;

import dev.basalt.ecs.Resource;
import java.util.ArrayList;
import java.util.List;

/** The hitboxes that overlapped as the last tick ended, for what lasts as long as they do, such as standing in fire. */
@Resource("basalt.hits")
public final class Hits {
    ArrayList<HitBegan> current = new ArrayList<>();

    /** Makes one with no hits. */
    public Hits() {}

    /** Returns how many hits have begun and not ended. */
    public int count() {
        return current.size();
    }

    /** Returns one of them. They are ordered by entity, and an entity may have been despawned since. */
    public HitBegan get(int index) {
        return current.get(index);
    }

    /** For the engine: replaces them. */
    public void set(List<HitBegan> hits) {
        current.clear();
        for (int i = 0; i < hits.size(); i++) current.add(hits.get(i));
    }
}
