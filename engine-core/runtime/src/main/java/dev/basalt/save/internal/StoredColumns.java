package dev.basalt.save.internal;

import dev.basalt.ecs.internal.shared.SnapshotData;
import dev.basalt.ecs.spi.ColumnSchema;
import dev.basalt.ecs.spi.Field;
import dev.basalt.ecs.spi.Handle;
import dev.basalt.save.internal.tree.ByteReader;
import dev.basalt.save.internal.tree.ByteWriter;
import dev.basalt.save.internal.tree.JavaTypes;
import dev.basalt.save.internal.tree.Members;
import dev.basalt.save.internal.tree.Tree;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The fields of a record component as a file lists them, and the array that holds each. */
public final class StoredColumns {
    /** What a column holds. */
    enum Kind {
        FLOAT,
        INTERPOLATED,
        DOUBLE,
        INT,
        BOOLEAN,
        CHAR,
        ENUM,
        LONG,
        ENTITY,
        HANDLE
    }

    /** One field. An enum lists its constants, since the column holds their ordinals. */
    record StoredField(String path, Kind kind, List<String> constants) {}

    final List<StoredField> fields;
    private final int[] lanes;
    private int floats;
    private int ints;
    private int longs;
    private int doubles;

    StoredColumns(List<StoredField> fields) {
        this.fields = fields;
        lanes = new int[fields.size()];
        int interpolated = 0;
        for (int i = 0; i < lanes.length; i++) {
            Kind kind = fields.get(i).kind;
            if (kind == Kind.INTERPOLATED) interpolated++;
            lanes[i] = switch (kind) {
                case FLOAT, INTERPOLATED -> floats++;
                case DOUBLE -> doubles++;
                case INT, BOOLEAN, CHAR, ENUM -> ints++;
                case LONG, ENTITY, HANDLE -> longs++;
            };
        }
        // The previous tick's values, and the tick at which each row snapped.
        floats += interpolated;
        ints += Math.min(1, interpolated);
    }

    public static StoredColumns of(ColumnSchema<?> schema) {
        return new StoredColumns(
                schema.fields().stream().map(StoredColumns::describe).toList());
    }

    private static StoredField describe(Field field) {
        Class<?> type = field.type();
        List<String> constants = !type.isEnum()
                ? List.of()
                : Arrays.stream(type.getEnumConstants())
                        .map(each -> ((Enum<?>) each).name())
                        .toList();
        return new StoredField(field.path(), kindOf(field), constants);
    }

    private static Kind kindOf(Field field) {
        Class<?> type = field.type();
        if (Handle.class.isAssignableFrom(type)) return Kind.HANDLE;
        if (type.isEnum()) return Kind.ENUM;
        if (type == float.class) return field.role() == Field.Role.INTERPOLATED ? Kind.INTERPOLATED : Kind.FLOAT;
        if (type == long.class) return field.role() == Field.Role.ENTITY ? Kind.ENTITY : Kind.LONG;
        if (type == double.class) return Kind.DOUBLE;
        if (type == boolean.class) return Kind.BOOLEAN;
        return type == char.class ? Kind.CHAR : Kind.INT;
    }

    static StoredColumns read(ByteReader in) {
        List<StoredField> fields = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            String path = in.text();
            Kind kind = Kind.valueOf(in.text());
            List<String> constants = new ArrayList<>();
            for (int more = in.count(); more > 0; more--) constants.add(in.text());
            fields.add(new StoredField(path, kind, constants));
        }
        return new StoredColumns(fields);
    }

    void write(ByteWriter out) {
        out.count(fields.size());
        for (StoredField field : fields) {
            out.text(field.path);
            out.text(field.kind.name());
            out.count(field.constants.size());
            field.constants.forEach(out::text);
        }
    }

    static void write(SnapshotData.Lanes arrays, int rows, ByteWriter out) {
        for (float[] values : arrays.floats()) out.floats(values, rows);
        for (int[] values : arrays.ints()) out.ints(values, rows);
        for (long[] values : arrays.longs()) out.longs(values, rows);
        for (double[] values : arrays.doubles()) out.doubles(values, rows);
    }

    SnapshotData.Lanes readArrays(int rows, ByteReader in) {
        var arrays =
                new SnapshotData.Lanes(new float[floats][], new int[ints][], new long[longs][], new double[doubles][]);
        Arrays.setAll(arrays.floats(), i -> in.floats(rows));
        Arrays.setAll(arrays.ints(), i -> in.ints(rows));
        Arrays.setAll(arrays.longs(), i -> in.longs(rows));
        Arrays.setAll(arrays.doubles(), i -> in.doubles(rows));
        return arrays;
    }

    int[] handleFields() {
        return IntStream.range(0, lanes.length)
                .filter(i -> fields.get(i).kind == Kind.HANDLE)
                .toArray();
    }

    long[] longs(SnapshotData.Lanes arrays, int field) {
        return arrays.longs()[lanes[field]];
    }

    /** Returns a row as the tree that its record would be. */
    public Tree row(SnapshotData.Lanes arrays, int row, LongFunction<Tree> handles) {
        Tree root = Tree.object();
        for (int i = 0; i < lanes.length; i++) {
            String[] steps = fields.get(i).path.split("\\.", -1);
            Tree owner = root;
            for (int step = 0; step < steps.length - 1; step++) {
                owner = owner.fields().computeIfAbsent(steps[step], name -> Tree.object());
            }
            owner.put(steps[steps.length - 1], cell(arrays, fields.get(i), lanes[i], row, handles));
        }
        return root;
    }

    private static Tree cell(
            SnapshotData.Lanes arrays, StoredField field, int lane, int row, LongFunction<Tree> handles) {
        return switch (field.kind) {
            case FLOAT, INTERPOLATED -> Tree.of(arrays.floats()[lane][row]);
            case DOUBLE -> Tree.of(arrays.doubles()[lane][row]);
            case INT -> Tree.of((long) arrays.ints()[lane][row]);
            case BOOLEAN -> Tree.of(arrays.ints()[lane][row] != 0);
            case CHAR -> Tree.of(String.valueOf((char) arrays.ints()[lane][row]));
            case ENUM ->
                arrays.ints()[lane][row] < 0 ? Tree.NULL : Tree.of(field.constants.get(arrays.ints()[lane][row]));
            case LONG, ENTITY -> Tree.of(arrays.longs()[lane][row]);
            case HANDLE -> arrays.longs()[lane][row] == 0 ? Tree.NULL : handles.apply(arrays.longs()[lane][row]);
        };
    }

    /** Returns the full type of a field, such as {@code Asset<MeshData>}, which its schema has erased. */
    public static Type typeAt(Class<?> component, String path) {
        Type type = component;
        for (String step : path.split("\\.", -1)) {
            type = Objects.requireNonNull(Members.of(JavaTypes.raw(type)).find(step))
                    .type();
        }
        return type;
    }
}
