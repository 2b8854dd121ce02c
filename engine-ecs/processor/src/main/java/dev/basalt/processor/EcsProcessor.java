package dev.basalt.processor;

import com.palantir.javapoet.ClassName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * Writes schemas, views and system runners, and reports misuse on the line that has it.
 *
 * <p>System methods name views, so their runners are written in a later round, once those views exist.
 */
@SupportedAnnotationTypes("dev.basalt.ecs.*")
public final class EcsProcessor extends AbstractProcessor {
    // Elements do not survive a round, so waiting types are kept by name.
    private final Set<String> waitingSchemas = new LinkedHashSet<>();
    private final Set<String> waitingSystems = new LinkedHashSet<>();
    private final SchemaIndex index = new SchemaIndex();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Context context = new Context(processingEnv);
        if (round.processingOver()) {
            index.write(context);
            return false;
        }
        for (TypeElement annotation : annotations) {
            for (Element element : round.getElementsAnnotatedWith(annotation)) {
                context.reporting(() -> enlist(ClassName.get(annotation), element));
            }
        }
        boolean wroteSchemas = drain(
                waitingSchemas,
                context,
                type -> Mirrors.instanceFields(type).stream(),
                type -> new SchemaWriter(context, type, index).write());
        if (!wroteSchemas) {
            drain(
                    waitingSystems,
                    context,
                    EcsProcessor::systemParameters,
                    type -> new RunnersWriter(context, type).write());
        }
        return false;
    }

    private void enlist(ClassName annotation, Element element) {
        if (annotation.equals(Names.COMPONENT) || annotation.equals(Names.RESOURCE) || annotation.equals(Names.EVENT)) {
            waitingSchemas.add(((TypeElement) element).getQualifiedName().toString());
        } else if (annotation.equals(Names.EACH) || annotation.equals(Names.RUN)) {
            waitingSystems.add(
                    ((TypeElement) Mirrors.owner(element)).getQualifiedName().toString());
        } else if (element.getKind() == ElementKind.METHOD && Names.TERMS.contains(annotation)) {
            if (!Mirrors.has(element, Names.EACH)) {
                throw new Misuse(element, "@%s needs @Each on the same method", annotation.simpleName());
            }
        } else if (annotation.equals(Names.MIXIN)) {
            Element owner = Mirrors.owner(element);
            if (element.getKind() != ElementKind.INTERFACE
                    || owner.getKind() != ElementKind.RECORD
                    || !Mirrors.has(owner, Names.COMPONENT)) {
                throw new Misuse(element, "A @Mixin must be an interface inside a @Component record");
            }
        }
    }

    private static Stream<VariableElement> systemParameters(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(SystemMethod::isSystem)
                .flatMap(method -> method.getParameters().stream());
    }

    /**
     * Writes the code for each type whose inputs exist, and returns whether that made any file. The compiler itself
     * reports an input that never comes to exist.
     */
    private static boolean drain(
            Set<String> waiting,
            Context context,
            Function<TypeElement, Stream<VariableElement>> inputs,
            Consumer<TypeElement> writer) {
        int before = context.filesWritten();
        for (String name : List.copyOf(waiting)) {
            TypeElement type = context.elements().getTypeElement(name);
            if (type == null || inputs.apply(type).anyMatch(input -> Mirrors.isUnresolved(input.asType()))) continue;
            waiting.remove(name);
            context.reporting(() -> writer.accept(type));
        }
        return context.filesWritten() > before;
    }
}
