package dev.basalt.benchmarks.assets;

import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a bumpy grid with positions, normals and texture coordinates, of a multiple of 1,000 triangles. */
final class Terrain {
    private static final int COLUMNS = 500;
    private static final int STRIDE = COLUMNS + 1;

    private Terrain() {}

    static Path write(String extension, int triangles) throws IOException {
        Path file = Files.createTempFile("terrain", "." + extension);
        int rows = triangles / 2 / COLUMNS;
        if (extension.equals("obj")) {
            try (Writer out = Files.newBufferedWriter(file)) {
                obj(out, rows);
            }
        } else {
            Files.write(file, glb(rows));
        }
        return file;
    }

    /** Position, normal, then texture coordinates. */
    private static float[] vertex(int index) {
        int column = index % STRIDE;
        int row = index / STRIDE;
        float slope = (float) Math.sin(column * 0.05 + row * 0.03) * 0.6f;
        return new float[] {
            column * 0.1f,
            slope,
            row * 0.1f,
            slope,
            (float) Math.sqrt(1 - slope * slope),
            0,
            column * 0.002f,
            row * 0.002f
        };
    }

    private static int[] triangle(int index) {
        int corner = index / 2 / COLUMNS * STRIDE + index / 2 % COLUMNS;
        return index % 2 == 0
                ? new int[] {corner, corner + STRIDE, corner + 1}
                : new int[] {corner + 1, corner + STRIDE, corner + STRIDE + 1};
    }

    private static void obj(Writer out, int rows) throws IOException {
        for (int i = 0; i < STRIDE * (rows + 1); i++) {
            float[] v = vertex(i);
            out.write("v " + v[0] + " " + v[1] + " " + v[2] + "\nvn " + v[3] + " " + v[4] + " " + v[5] + "\nvt " + v[6]
                    + " " + v[7] + "\n");
        }
        for (int i = 0; i < COLUMNS * rows * 2; i++) {
            out.write("f");
            for (int corner : triangle(i)) out.write(" " + (corner + 1) + "/" + (corner + 1) + "/" + (corner + 1));
            out.write("\n");
        }
    }

    private static byte[] glb(int rows) {
        int vertices = STRIDE * (rows + 1);
        int indices = COLUMNS * rows * 6;
        int binary = vertices * 32 + indices * 4;
        String floats = "{'bufferView':0,'componentType':5126,'count':" + vertices;
        String json = "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
                + "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':2},'indices':3}]}],"
                + "'accessors':[" + floats + ",'type':'VEC3'}," + floats + ",'type':'VEC3','byteOffset':12},"
                + floats
                + ",'type':'VEC2','byteOffset':24},{'bufferView':1,'componentType':5125,'type':'SCALAR','count':"
                + indices + "}],"
                + "'bufferViews':[{'buffer':0,'byteStride':32,'byteLength':" + vertices * 32 + "},"
                + "{'buffer':0,'byteOffset':" + vertices * 32 + ",'byteLength':" + indices * 4
                + "}],'buffers':[{'byteLength':" + binary + "}]}";
        byte[] text = (json.replace('\'', '"') + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
        ByteBuffer out = ByteBuffer.allocate(28 + text.length + binary).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0x46546c67)
                .putInt(2)
                .putInt(out.capacity())
                .putInt(text.length)
                .putInt(0x4e4f534a)
                .put(text);
        out.putInt(binary).putInt(0x004e4942);
        for (int i = 0; i < vertices; i++) {
            for (float value : vertex(i)) out.putFloat(value);
        }
        for (int i = 0; i < indices / 3; i++) {
            for (int corner : triangle(i)) out.putInt(corner);
        }
        return out.array();
    }
}
