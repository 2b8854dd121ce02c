package dev.basalt.net.internal.replica;

import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Columns;
import dev.basalt.ecs.spi.ResourceSchema;
import dev.basalt.ecs.spi.Schema;
import dev.basalt.net.internal.Shapes;
import dev.basalt.physics.Body;
import dev.basalt.physics.BodyType;
import dev.basalt.save.internal.shared.ValueBytes;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Quaternionfc;

/**
 * One form in which a component or a resource is sent. A record component is words, and a blob for each handle. An
 * object or a resource is one blob. A predicted component has a second form, exact and whole, for its owner.
 */
final class Part {
    /** How far a predicted float that has no step may be from the server's before it is corrected. */
    private static final float TOLERANCE = 1f / 1024;

    /** What a client's physics must not be told of a body that it only shows. */
    private static final Pattern BODY_MOTION =
            Pattern.compile("(velocity|angularVelocity|asleep|inverseMass|centerOfMass|pending)\\b.*");

    final int index;
    final Schema<?> schema;
    final boolean exact;
    final Lane[] words;
    final Lane[] handles;
    final int blobCount;
    final boolean hasOmitted;
    final boolean refersToEntities;
    /** The word of the {@link Lane.Kind#SNAP} lane, or -1. */
    final int snapWord;
    /** The first word of each quaternion. */
    final int[] quaternions;

    private final float[] tolerances;
    /** The word of a body's type, if this is a body that clients only show, or else -1. */
    private final int bodyTypeWord;

    Part(int index, Choices.Marks marks, boolean exact) {
        this.index = index;
        this.exact = exact;
        schema = marks.schema;
        boolean shownBody = !exact && schema.type() == Body.class;
        List<Lane> all = schema instanceof ColumnSchema<?> columns
                ? Lane.allOf(columns, exact ? Map.of() : marks.steps)
                : List.of();
        List<Lane> sent = all.stream()
                .filter(lane -> exact || !marks.omitted.contains(lane.path()))
                .filter(lane -> !shownBody || !BODY_MOTION.matcher(lane.path()).matches())
                .toList();
        hasOmitted = sent.size() < all.size();
        words = sent.stream().filter(lane -> lane.kind() != Lane.Kind.HANDLE).toArray(Lane[]::new);
        handles = sent.stream().filter(lane -> lane.kind() == Lane.Kind.HANDLE).toArray(Lane[]::new);
        blobCount = isWhole() ? 1 : handles.length;
        refersToEntities = sent.stream().anyMatch(lane -> lane.kind() == Lane.Kind.ENTITY);
        snapWord = wordOf("");
        bodyTypeWord = shownBody ? wordOf("type") : -1;
        quaternions = IntStream.range(0, words.length - 3)
                .filter(this::startsQuaternion)
                .toArray();
        tolerances = new float[words.length];
        for (int i = 0; i < words.length; i++) tolerances[i] = marks.steps.getOrDefault(words[i].path(), TOLERANCE);
    }

    /** Returns whether it is an object component or a resource, which is sent as one blob. */
    boolean isWhole() {
        return !(schema instanceof ColumnSchema<?>);
    }

    boolean isResource() {
        return schema instanceof ResourceSchema<?>;
    }

    int wordOf(String path) {
        for (int i = 0; i < words.length; i++) {
            if (words[i].path().equals(path)) return i;
        }
        return -1;
    }

    private boolean startsQuaternion(int word) {
        String path = words[word].path();
        if (!path.endsWith(".x")) return false;
        String whole = path.substring(0, path.length() - 2);
        return words[word + 3].path().equals(whole + ".w")
                && ValueBytes.typeAt(schema.type(), whole) instanceof Class<?> type
                && Quaternionfc.class.isAssignableFrom(type);
    }

    /** Stores a row's words. */
    void capture(Columns columns, int row, long[] into, int at) {
        for (int i = 0; i < words.length; i++) into[at + i] = words[i].read(columns, row);
        if (bodyTypeWord >= 0 && into[at + bodyTypeWord] == BodyType.DYNAMIC.ordinal()) {
            into[at + bodyTypeWord] = BodyType.KINEMATIC.ordinal();
        }
    }

    /** Returns whether a prediction is as good as the server's words. */
    boolean agree(long[] predicted, long[] actual) {
        for (int i = 0; i < words.length; i++) {
            if (predicted[i] == actual[i] || i == snapWord) continue;
            Lane lane = words[i];
            if (!lane.isReal() || !(Math.abs(lane.real(predicted[i]) - lane.real(actual[i])) <= tolerances[i] / 2)) {
                return false;
            }
        }
        return true;
    }

    /** Says all that decides its bits, for both ends to compare. */
    String describe() {
        StringBuilder lanes = new StringBuilder();
        for (Lane lane : words) lanes.append(lane.path()).append('/').append(lane.step());
        for (Lane lane : handles) lanes.append(lane.path());
        return Shapes.of(schema) + " in the encoding "
                + Integer.toHexString(lanes.toString().hashCode());
    }
}
