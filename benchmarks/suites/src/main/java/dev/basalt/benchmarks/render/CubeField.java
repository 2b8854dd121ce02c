package dev.basalt.benchmarks.render;

import java.util.Random;

/** The scene that both engines get: x, y and z of each cube's place and velocity, in a box around the camera. */
record CubeField(float[] positions, float[] velocities) {
    static final int CUBES = 100_000;
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    /** Half the box's side. A cube that leaves by one wall comes back through the opposite one. */
    static final float REACH = 200;

    private static final float TOP_SPEED = 5;

    static CubeField create() {
        Random random = new Random(1);
        CubeField field = new CubeField(new float[3 * CUBES], new float[3 * CUBES]);
        for (int i = 0; i < 3 * CUBES; i++) {
            field.positions[i] = (2 * random.nextFloat() - 1) * REACH;
            field.velocities[i] = (2 * random.nextFloat() - 1) * TOP_SPEED;
        }
        return field;
    }

    /** Fails unless about as many were drawn as the view's share of the box holds, which is 5.1%. */
    static void checkDrawn(int drawn) {
        if (drawn < 4_700 || drawn > 5_700) throw new IllegalStateException(drawn + " cubes were drawn");
    }
}
