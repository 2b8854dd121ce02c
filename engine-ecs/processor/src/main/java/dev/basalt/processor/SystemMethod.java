package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** A system method whose terms and parameters make sense together. */
record SystemMethod(ExecutableElement element, List<SystemParameter> parameters) {
    static boolean isSystem(Element method) {
        return Mirrors.has(method, Names.EACH) || Mirrors.has(method, Names.RUN);
    }

    static SystemMethod of(Context context, ExecutableElement element) {
        if (Mirrors.has(element, Names.EACH) && Mirrors.has(element, Names.RUN)) {
            throw new Misuse(element, "Choose @Each or @Run, not both");
        }
        if (element.getModifiers().contains(Modifier.PRIVATE)) {
            throw new Misuse(element, "A system method must not be private");
        }
        if (element.getReturnType().getKind() != TypeKind.VOID) {
            throw new Misuse(element, "A system method must return void");
        }
        if (!element.getTypeParameters().isEmpty()) {
            throw new Misuse(element, "A system method cannot have type parameters");
        }
        if (!element.getThrownTypes().isEmpty()) {
            throw new Misuse(element, "A system method cannot have a throws clause");
        }
        SystemMethod method = new SystemMethod(
                element,
                element.getParameters().stream()
                        .map(each -> SystemParameter.of(context, each))
                        .toList());
        method.checkOutlets();
        method.checkWorld();
        if (Mirrors.has(element, Names.RUN)) {
            method.checkRun();
        } else {
            method.checkEach();
        }
        return method;
    }

    List<SystemParameter> all(SystemParameter.Kind kind) {
        return parameters.stream().filter(parameter -> parameter.kind() == kind).toList();
    }

    boolean eachEntity() {
        return Mirrors.has(element, Names.EACH)
                && all(SystemParameter.Kind.EVENT).isEmpty();
    }

    /**
     * Returns whether this looks like a tick system. The stage is chosen at run time, but only ticks may change the
     * simulation, and only frames may touch local state.
     */
    boolean changesSimulation() {
        Stream<TypeElement> subjects = parameters.stream().flatMap(parameter -> Stream.ofNullable(parameter.subject()));
        Stream<TypeElement> filters = Stream.concat(Stream.of(element), element.getParameters().stream())
                .flatMap(annotated -> Mirrors.classes(annotated, Names.WITH, "value").stream());
        if (Stream.concat(subjects, filters).anyMatch(Mirrors::isLocal)) return false;
        return parameters.stream()
                .anyMatch(parameter -> parameter.kind() == SystemParameter.Kind.COMMANDS
                        || parameter.kind() == SystemParameter.Kind.WORLD
                        || (parameter.writes()
                                && parameter.subject() != null
                                && !Mirrors.has(parameter.subject(), Names.SERVICE)));
    }

    /** Two buffers for one purpose would interleave wherever the rows were divided among threads. */
    private void checkOutlets() {
        Set<String> taken = new HashSet<>();
        for (SystemParameter parameter : parameters) {
            TypeMirror type = parameter.element().asType();
            boolean outlet = Mirrors.is(type, Names.COMMANDS) || Mirrors.is(type, Names.EVENTS);
            if (outlet && !taken.add(TypeName.get(type).toString())) {
                throw new Misuse(parameter.element(), "A system takes one %s, and there is one already", type);
            }
        }
    }

    private void checkRun() {
        for (SystemParameter parameter : parameters) {
            if (parameter.kind().perEntity() || parameter.kind() == SystemParameter.Kind.EVENT) {
                throw new Misuse(
                        parameter.element(),
                        "A @Run method is called once, with no entity or event. Use @Each, or take a Query.");
            }
        }
    }

    private void checkWorld() {
        if (all(SystemParameter.Kind.WORLD).isEmpty()) return;
        if (eachEntity()) {
            throw new Misuse(
                    all(SystemParameter.Kind.WORLD).get(0).element(),
                    "A method that is called for each entity cannot take the World, since it runs while rows are visited. Take Commands or a Query, or use @Run.");
        }
        if (!all(SystemParameter.Kind.COMMANDS).isEmpty()) {
            throw new Misuse(
                    all(SystemParameter.Kind.COMMANDS).get(0).element(),
                    "A system that takes the World changes it directly, without Commands");
        }
    }

    private void checkEach() {
        boolean hasTerms = Names.TERMS.stream().anyMatch(term -> Mirrors.has(element, term));
        boolean perEntity =
                parameters.stream().anyMatch(parameter -> parameter.kind().perEntity());
        if (!eachEntity()) {
            if (hasTerms || perEntity || all(SystemParameter.Kind.EVENT).size() > 1) {
                throw new Misuse(
                        element,
                        "A method that is called for each event takes one event and no entity. Reach components with a Query.");
            }
            return;
        }
        if (!hasTerms && !perEntity) {
            throw new Misuse(
                    element, "This @Each method names no component or event. To run once in each tick, use @Run.");
        }
        if (Stream.of(Names.ADDED, Names.CHANGED, Names.REMOVED)
                        .filter(term -> Mirrors.has(element, term))
                        .count()
                > 1) {
            throw new Misuse(element, "Choose one of @Added, @Changed and @Removed");
        }
        checkComponents();
    }

    private void checkComponents() {
        Names.TERMS.forEach(term -> SystemParameter.components(element, term));
        List<TypeElement> excluded = SystemParameter.components(element, Names.WITHOUT);
        Set<TypeElement> taken = new HashSet<>();
        boolean raw = !all(SystemParameter.Kind.COLUMNS).isEmpty();
        for (SystemParameter parameter : parameters) {
            if (!parameter.kind().perEntity()) continue;
            if (raw && parameter.kind() != SystemParameter.Kind.COLUMNS) {
                throw new Misuse(
                        parameter.element(),
                        "A method that takes Columns is called for a range of rows, so it cannot take one entity's data");
            }
            TypeElement component = parameter.subject();
            if (component == null) continue;
            if (!taken.add(component)) {
                throw new Misuse(
                        parameter.element(), "%s is taken twice. A Mut can read too.", component.getSimpleName());
            }
            if (excluded.contains(component)) {
                throw new Misuse(parameter.element(), "%s is also excluded by @Without", component.getSimpleName());
            }
        }
        if (all(SystemParameter.Kind.ENTITY).size() > 1) {
            throw new Misuse(
                    all(SystemParameter.Kind.ENTITY).get(1).element(),
                    "A long parameter is the entity, and there is one already");
        }
        for (ClassName term : List.of(Names.WITH, Names.ADDED, Names.CHANGED)) {
            for (TypeElement component : SystemParameter.components(element, term)) {
                if (excluded.contains(component)) {
                    throw new Misuse(
                            element,
                            "%s is both required and excluded, so nothing can match",
                            component.getSimpleName());
                }
            }
        }
    }
}
