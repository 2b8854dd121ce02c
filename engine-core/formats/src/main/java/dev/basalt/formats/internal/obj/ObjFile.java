package dev.basalt.formats.internal.obj;

import dev.basalt.app.BasaltException;
import dev.basalt.asset.AssetLimits;
import dev.basalt.asset.LoadContext;
import dev.basalt.asset.MeshData.Topology;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an OBJ file says, with its elements sorted by object, group and material and not yet triangulated. */
final class ObjFile {
    static final int ABSENT = -1;

    record Group(String object, String name) {}

    record Style(String material, Topology topology) {}

    /** Faces, polylines or points. A corner is three indices from 0: position, texture coordinate and normal. */
    static final class Elements {
        final IntArrayList corners = new IntArrayList();
        final IntArrayList sizes = new IntArrayList();
        final IntArrayList smoothingGroups = new IntArrayList();
    }

    final FloatArrayList positions = new FloatArrayList();
    final FloatArrayList uvs = new FloatArrayList();
    final FloatArrayList normals = new FloatArrayList();

    /** Red, green and blue for the positions up to the last that has a colour. */
    final FloatArrayList colors = new FloatArrayList();

    final Set<String> libraries = new LinkedHashSet<>();
    final Map<Group, Map<Style, Elements>> groups = new LinkedHashMap<>();

    private final LoadContext context;
    private final Statements in;
    private final Set<String> warned = new HashSet<>();
    private Group group = new Group("", "");
    private String material = "";
    private int smoothingGroup;
    private @Nullable Elements faces;
    private int batches;

    // An index may refer to a later line, so only the largest of each kind is kept, and checked at the end.
    private final int[] largest = new int[3];
    private final int[] largestLine = new int[3];

    ObjFile(LoadContext context) {
        this.context = context;
        String text = context.text();
        if (text.lastIndexOf('\0', Math.min(1024, text.length() - 2)) >= 0) {
            throw new BasaltException("holds binary data, and an OBJ file is text");
        }
        in = new Statements(text, "");
        for (String keyword = in.next(); !keyword.isEmpty(); keyword = in.next()) statement(keyword);
        String[] kinds = {"vertex", "texture coordinate", "normal"};
        for (int kind = 0; kind < 3; kind++) {
            if (kind > 0 && largest[kind] > 0 && count(kind) == 0) {
                context.warn("line " + largestLine[kind] + " names a " + kinds[kind] + ", but the file has none");
                forget(kind);
            } else if (largest[kind] > count(kind)) {
                throw new BasaltException("line " + largestLine[kind] + ": " + kinds[kind] + " " + largest[kind]
                        + " is out of range: there are " + count(kind));
            }
        }
        if (positions.isEmpty()) throw new BasaltException("has no vertices");
        if (groups.isEmpty()) addPointCloud();
    }

    /** Some tools strip the normals or texture coordinates and leave the faces as they were. */
    private void forget(int kind) {
        for (Map<Style, Elements> styles : groups.values()) {
            for (Elements elements : styles.values()) {
                for (int at = kind; at < elements.corners.size(); at += 3) elements.corners.set(at, ABSENT);
            }
        }
    }

    private void statement(String keyword) {
        switch (keyword) {
            case "v" -> position();
            case "vt" -> {
                uvs.add(in.number());
                uvs.add(1 - (in.hasWord() ? in.number() : 0));
            }
            case "vn" -> normal();
            case "f", "fo" -> {
                if (faces == null) faces = elements(Topology.TRIANGLES);
                element(faces, 3);
            }
            case "l" -> element(elements(Topology.LINES), 2);
            case "p" -> element(elements(Topology.POINTS), 1);
            case "o" -> select(new Group(in.rest(), ""), material);
            case "g" -> select(new Group(group.object, in.rest()), material);
            case "usemtl" -> select(group, in.rest());
            case "mtllib" -> libraries.add(in.rest());
            case "s" -> {
                String word = in.data();
                smoothingGroup = word.equalsIgnoreCase("off") || word.equals("0") ? 0 : word.hashCode();
            }
            case "curv", "curv2", "surf" -> context.warn("free-form curves and surfaces are left out; export polygons");
            default -> {}
        }
    }

    private void select(Group newGroup, String newMaterial) {
        group = newGroup;
        material = newMaterial;
        faces = null;
    }

    private void position() {
        for (int axis = 0; axis < 3; axis++) positions.add(in.number());
        if (!in.hasWord()) return;
        // One more number is a weight, which only curves use; three more are a colour.
        float red = in.number();
        if (!in.hasWord()) return;
        while (colors.size() < positions.size() - 3) colors.add(1);
        colors.add(red);
        colors.add(in.number());
        colors.add(in.number());
    }

    /** Exporters write NaN for the normal of a collapsed face. It is stored as zero, and so is made afresh. */
    private void normal() {
        boolean undefined = Statements.isNaN(in.peek());
        if (undefined) warnOnce("a normal is not a number, and is computed from the faces instead");
        for (int axis = 0; axis < 3; axis++) normals.add(undefined ? 0 : in.number());
    }

    private void warnOnce(String problem) {
        if (warned.add(problem)) context.warn("line " + in.line() + ": " + problem);
    }

    private Elements elements(Topology topology) {
        return groups.computeIfAbsent(group, key -> new LinkedHashMap<>())
                .computeIfAbsent(new Style(material, topology), key -> {
                    AssetLimits.check(++batches, context.limits().objects(), "or more groups and materials");
                    return new Elements();
                });
    }

    private void element(Elements elements, int leastCorners) {
        int size = 0;
        for (; in.hasWord(); size++) {
            String corner = in.data();
            int start = 0;
            for (int kind = 0; kind < 3; kind++) {
                int end = corner.indexOf('/', start);
                if (end < 0 || kind == 2) end = corner.length();
                elements.corners.add(kind > 0 && start >= end ? ABSENT : index(corner, start, end, kind));
                start = end + 1;
            }
        }
        if (size < leastCorners) {
            if (in.atEnd()) throw in.error("the file ends after " + size + " corners of an element; it is truncated");
            warnOnce("an element with too few corners is left out");
            elements.corners.size(elements.corners.size() - size * 3);
            return;
        }
        elements.sizes.add(size);
        elements.smoothingGroups.add(smoothingGroup);
    }

    private int index(String corner, int start, int end, int kind) {
        int written;
        try {
            written = Integer.parseInt(corner, start, end, 10);
        } catch (NumberFormatException e) {
            throw in.error(Statements.quoted(corner) + " is not a corner such as 1, 1/2, 1//3 or 1/2/3");
        }
        // Some exporters write 0 for a missing texture coordinate or normal.
        if (written == 0 && kind > 0) return ABSENT;
        if (written == 0 || written < -count(kind)) {
            throw in.error("the index " + written + " is out of range: indices start at 1, or count back from -1 to "
                    + -count(kind));
        }
        if (written > largest[kind]) {
            largest[kind] = written;
            largestLine[kind] = in.line();
        }
        return written > 0 ? written - 1 : count(kind) + written;
    }

    private int count(int kind) {
        return kind == 0 ? positions.size() / 3 : kind == 1 ? uvs.size() / 2 : normals.size() / 3;
    }

    /** Scanners write vertices and nothing else. */
    private void addPointCloud() {
        context.warn("has no faces, so its vertices are shown as points");
        Elements points = elements(Topology.POINTS);
        for (int vertex = 0; vertex < count(0); vertex++) {
            points.corners.add(vertex);
            points.corners.add(ABSENT);
            points.corners.add(ABSENT);
        }
        points.sizes.add(count(0));
        points.smoothingGroups.add(0);
    }
}
