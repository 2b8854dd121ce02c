package dev.basalt.ecs.internal;

import java.util.Iterator;

/** A query for an object component: the tables give the entities and their order, and Dominion the objects. */
final class ObjectQuery extends SelectionQuery<Object> {
    @Override
    public Object get(long entity) {
        selection().locate(entity);
        return objectOf(entity);
    }

    @Override
    public Iterator<Object> iterator() {
        return new RowIterator<>(selection()) {
            @Override
            public Object next() {
                int row = advance(1);
                return objectOf(column().data.entities[row]);
            }
        };
    }

    private Object objectOf(long entity) {
        return selection().store.objects.get(entity, selection().type);
    }
}
