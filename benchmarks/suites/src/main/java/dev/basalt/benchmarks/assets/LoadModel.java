package dev.basalt.benchmarks.assets;

import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.formats.LocalFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** From a file in the system's cache to an indexed mesh, against Assimp, whose result stays in native memory. */
@State(Scope.Thread)
public class LoadModel {
    @Param("glb")
    String format;

    @Param("100000")
    int triangles;

    private Path file;

    @Setup
    public void write() throws IOException {
        file = Terrain.write(format, triangles);
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public MeshData basalt() {
        MeshData mesh = load(file);
        check(mesh.triangleCount());
        return mesh;
    }

    @Benchmark
    public void assimp() {
        // A GLB is indexed already, so only the OBJ needs its corners joined.
        int steps = format.equals("obj") ? Assimp.aiProcess_JoinIdenticalVertices : 0;
        AIScene scene = Objects.requireNonNull(Assimp.aiImportFile(file.toString(), steps));
        check(AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(0)).mNumFaces());
        Assimp.aiReleaseImport(scene);
    }

    static MeshData load(Path file) {
        try (var assets = new AssetManager()) {
            ModelData model = assets.load(Asset.model(LocalFile.mount(assets, file.toString())));
            return assets.load(model.meshes().get(0).primitives().get(0).geometry());
        }
    }

    private void check(int loaded) {
        if (loaded != triangles) {
            throw new IllegalStateException("Loaded " + loaded + " of " + triangles + " triangles");
        }
    }
}
