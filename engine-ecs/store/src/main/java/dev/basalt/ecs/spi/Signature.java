package dev.basalt.ecs.spi;

import java.util.List;
import java.util.function.Supplier;

/** Receives the description of a system method. Parameters are numbered from 0 in the order of the calls. */
public interface Signature {
    /** The method is called for entities. */
    void eachEntity(boolean includeDisabled);

    /** The method is called for whole ranges of rows, and so can tell where one ends. */
    void eachRange();

    /** Entities must have the component. */
    void with(Class<?> component);

    /** Entities must lack the component. */
    void without(Class<?> component);

    /** Entities must have gained the component. */
    void added(Class<?> component);

    /** The component may have changed. */
    void changed(Class<?> component);

    /** Entities must have lost the component. */
    void removed(Class<?> component);

    /** The system's object has a field that its methods may change. */
    void mutableField(String name);

    /** A parameter: the entity's id. */
    void entity();

    /** A parameter: a component of the entity, through a cursor or as an object. */
    void component(Class<?> component, boolean writes, boolean optional);

    /** A parameter: a resource or a service. */
    void resource(Class<?> type, boolean writes);

    /** A parameter: a query for a cursor class or an object component. */
    void query(Class<?> type, boolean writes, List<Class<?>> with, List<Class<?>> without);

    /** A parameter: commands. */
    void commands(boolean spawns);

    /** A parameter: a sender of events. */
    void sends(Class<?> event);

    /** A parameter: the event that the method is called for. */
    void receives(Class<?> event);

    /** A parameter: a temporary for each thread. */
    void scratch(Supplier<?> factory);

    /** A parameter: the world. */
    void world();
}
