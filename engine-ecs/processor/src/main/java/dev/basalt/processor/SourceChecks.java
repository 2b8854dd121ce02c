package dev.basalt.processor;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Reads method bodies. Their types are not known yet when processors run, so this goes by names alone. Without javac's
 * trees it warns of nothing and assumes the worst.
 */
final class SourceChecks {
    private static final String SUPPRESSION = "determinism";
    private static final Set<String> INEXACT_MATH = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "fma");
    private static final Set<String> JOML_TRIGONOMETRY = Set.of(
            "rotateX",
            "rotateY",
            "rotateZ",
            "rotateAxis",
            "rotateXYZ",
            "rotateYXZ",
            "rotateZYX",
            "rotateLocalX",
            "rotateLocalY",
            "rotateLocalZ",
            "rotationX",
            "rotationY",
            "rotationZ",
            "rotationAxis",
            "rotationXYZ",
            "rotationYXZ",
            "rotationZYX",
            "fromAxisAngleRad",
            "fromAxisAngleDeg",
            "setAngleAxis",
            "slerp",
            "angleSigned",
            "getEulerAnglesXYZ",
            "getEulerAnglesYXZ",
            "getEulerAnglesZYX");
    private static final String CLOCK = "reads the wall clock. Take the Time resource.";
    private static final String UNSEEDED = "is not seeded by the game. Take the Rng resource.";
    private static final Map<String, String> CALLS = Map.of(
            "System.nanoTime", CLOCK,
            "System.currentTimeMillis", CLOCK,
            "Instant.now", CLOCK,
            "LocalDateTime.now", CLOCK,
            "Math.random", UNSEEDED,
            "ThreadLocalRandom.current", UNSEEDED,
            "UUID.randomUUID", UNSEEDED,
            "System.identityHashCode", "differs from run to run. Use an entity's id.");

    private SourceChecks() {}

    /** Returns false only if all that a method does with its commands is to call their other methods. */
    static boolean maySpawn(Context context, VariableElement commands) {
        Trees trees = context.trees();
        TreePath method = trees == null ? null : trees.getPath(Mirrors.owner(commands));
        if (method == null) return true;
        boolean[] may = {false};
        new TreePathScanner<Void, Void>() {
            @Override
            public Void visitIdentifier(IdentifierTree identifier, Void unused) {
                if (identifier.getName().equals(commands.getSimpleName())) {
                    may[0] |= !(getCurrentPath().getParentPath().getLeaf() instanceof MemberSelectTree call)
                            || call.getIdentifier().contentEquals("spawn");
                }
                return super.visitIdentifier(identifier, null);
            }
        }.scan(method, null);
        return may[0];
    }

    static void warnOfHashOrder(Context context, VariableElement field) {
        Trees trees = context.trees();
        TreePath path = trees == null || isSuppressed(field) ? null : trees.getPath(field);
        if (trees == null || path == null || !(path.getLeaf() instanceof VariableTree variable)) return;
        if (variable.getInitializer() instanceof NewClassTree created
                && created.getIdentifier().toString().matches("(java\\.util\\.)?Hash(Map|Set)\\b.*")) {
            warn(
                    trees,
                    new TreePath(path, created),
                    "A hash table's order can differ after a restore. Use LinkedHashMap or LinkedHashSet.");
        }
    }

    /**
     * Warns of a method beside systems that has the look of one but no annotation. A helper looks the same, so one whose
     * name is used anywhere in its file is let be.
     */
    static void warnOfForgottenSystems(Context context, TypeElement owner) {
        Trees trees = context.trees();
        TreePath path = trees == null ? null : trees.getPath(owner);
        if (path == null) return;
        Set<String> used = namesUsedIn(path.getCompilationUnit());
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (looksLikeSystem(method) && !used.contains(method.getSimpleName().toString())) {
                context.environment()
                        .getMessager()
                        .printMessage(
                                Diagnostic.Kind.WARNING,
                                method.getSimpleName() + " has no @Each or @Run, so the engine will not call it."
                                        + " If other code does, add @SuppressWarnings(\"unused\").",
                                method);
            }
        }
    }

    private static boolean looksLikeSystem(ExecutableElement method) {
        return method.getAnnotationMirrors().isEmpty()
                && !method.getModifiers().contains(Modifier.STATIC)
                && method.getReturnType().getKind() == TypeKind.VOID
                && method.getParameters().stream().map(Element::asType).anyMatch(SourceChecks::isGivenToSystems);
    }

    private static boolean isGivenToSystems(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && (Mirrors.is(type, Names.COMMANDS)
                        || Mirrors.is(type, Names.QUERY)
                        || Mirrors.has(Mirrors.element(type), Names.CURSOR_OF)
                        || Mirrors.has(Mirrors.element(type), Names.EVENT));
    }

    private static Set<String> namesUsedIn(CompilationUnitTree file) {
        Set<String> names = new HashSet<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
                names.add(CallScanner.lastName(call.getMethodSelect()));
                return super.visitMethodInvocation(call, null);
            }

            @Override
            public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
                names.add(reference.getName().toString());
                return super.visitMemberReference(reference, null);
            }
        }.scan(file, null);
        return names;
    }

    /** Scans tick systems, and the methods of the same class that they call. */
    static void warnOfNondeterminism(Context context, TypeElement owner, List<SystemMethod> tickSystems) {
        Trees trees = context.trees();
        if (trees == null) return;
        Deque<ExecutableElement> open =
                new ArrayDeque<>(tickSystems.stream().map(SystemMethod::element).toList());
        Set<ExecutableElement> seen = new HashSet<>();
        while (!open.isEmpty()) {
            ExecutableElement method = open.remove();
            TreePath path = trees.getPath(method);
            if (path == null || isSuppressed(method) || !seen.add(method)) continue;
            new CallScanner(
                            trees,
                            method,
                            called -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                                    .filter(helper -> helper.getSimpleName().contentEquals(called))
                                    .forEach(open::add))
                    .scan(path, null);
        }
    }

    private static final class CallScanner extends TreePathScanner<Void, Void> {
        private final Trees trees;
        private final Consumer<String> ownCalls;
        /** Parameters that are views, whose methods of JOML's names are not JOML's. */
        private final Set<String> views = new HashSet<>();

        CallScanner(Trees trees, ExecutableElement method, Consumer<String> ownCalls) {
            this.trees = trees;
            this.ownCalls = ownCalls;
            for (VariableElement parameter : method.getParameters()) {
                TypeMirror type = parameter.asType();
                if (type.getKind() == TypeKind.DECLARED && Mirrors.has(Mirrors.element(type), Names.CURSOR_OF)) {
                    views.add(parameter.getSimpleName().toString());
                }
            }
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
            if (call.getMethodSelect() instanceof MemberSelectTree select) {
                check(
                        lastName(select.getExpression()),
                        select.getIdentifier().toString(),
                        !call.getArguments().isEmpty());
            } else if (call.getMethodSelect() instanceof IdentifierTree name) {
                ownCalls.accept(name.toString());
                check(staticallyImportedFrom(name.toString()), name.toString(), false);
            }
            return super.visitMethodInvocation(call, null);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
            check(
                    lastName(reference.getQualifierExpression()),
                    reference.getName().toString(),
                    false);
            return super.visitMemberReference(reference, null);
        }

        @Override
        public Void visitNewClass(NewClassTree created, Void unused) {
            String type = lastName(created.getIdentifier());
            if (created.getArguments().isEmpty() && (type.equals("Random") || type.equals("SplittableRandom"))) {
                warn(trees, getCurrentPath(), "new " + type + "() " + UNSEEDED);
            }
            return super.visitNewClass(created, null);
        }

        private void check(String receiver, String method, boolean hasArguments) {
            String call = receiver + "." + method;
            if (CALLS.containsKey(call)) {
                warn(trees, getCurrentPath(), call + " " + CALLS.get(call));
            } else if (receiver.equals("Math") && INEXACT_MATH.contains(method)) {
                warn(
                        trees,
                        getCurrentPath(),
                        call + " can differ between processors and JDKs. Use dev.basalt.math.Maths.");
            } else if (hasArguments
                    && JOML_TRIGONOMETRY.contains(method)
                    && !views.contains(receiver)
                    && !receiver.equals("Rotations")) {
                warn(trees, getCurrentPath(), "JOML's " + method + " calls Math.sin. Use dev.basalt.math.Rotations.");
            }
        }

        private String staticallyImportedFrom(String method) {
            for (ImportTree imported : getCurrentPath().getCompilationUnit().getImports()) {
                if (imported.isStatic() && imported.getQualifiedIdentifier() instanceof MemberSelectTree select) {
                    String owner = lastName(select.getExpression());
                    if (select.getIdentifier().contentEquals(method)
                            || (select.getIdentifier().contentEquals("*") && owner.equals("Math"))) {
                        return owner;
                    }
                }
            }
            return "";
        }

        private static String lastName(ExpressionTree expression) {
            if (expression instanceof MemberSelectTree select) {
                return select.getIdentifier().toString();
            }
            return expression instanceof IdentifierTree ? expression.toString() : "";
        }
    }

    private static void warn(Trees trees, TreePath at, String message) {
        trees.printMessage(
                Diagnostic.Kind.WARNING,
                "Not deterministic: " + message + " If no tick depends on it, add @SuppressWarnings(\"" + SUPPRESSION
                        + "\").",
                at.getLeaf(),
                at.getCompilationUnit());
    }

    private static boolean isSuppressed(@Nullable Element element) {
        if (element == null) return false;
        SuppressWarnings suppression = element.getAnnotation(SuppressWarnings.class);
        return (suppression != null && List.of(suppression.value()).contains(SUPPRESSION))
                || isSuppressed(element.getEnclosingElement());
    }
}
