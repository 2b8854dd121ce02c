package dev.basalt.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.basalt.asset.AssetLimits;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BadGltfTest {
    @AutoClose
    final Pack pack = new Pack();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            nodes | [{'children':[1]},{'children':[0]}] | cycle
            nodes | [{'children':[0]}] | cycle
            nodes | [{'children':[2]},{'children':[2]},{}] | already a child of node 0
            nodes | [{'children':[7]}] | nodes[0].children[0] is 7, which is out of range
            nodes | [{'mesh':1}] | nodes[0].mesh is 1, which is out of range
            nodes | [{'mesh':-1}] | nodes[0].mesh must be a whole number
            nodes | [{'mesh':'0'}] | nodes[0].mesh must be a whole number
            nodes | [{'translation':[0,NaN,0]}] | nodes[0].translation[1] must be a finite number
            nodes | [{'scale':[1e99,1,1]}] | nodes[0].scale[0] must be a finite number
            nodes | [{'scale':[1e30,1,1],'children':[1]},{'scale':[1e30,1,1],'mesh':0}] | beyond the range of floats
            nodes | [{'rotation':[0,0,1]}] | must have 4 numbers
            nodes | {} | nodes must be an array
            scenes | [{'nodes':[3]}] | scenes[0].nodes[0] is 3
            asset | {'version':'1.0'} | needs glTF 1.0
            asset | {'version':'2.1','minVersion':'2.1'} | needs glTF 2.1
            asset | {} | asset.version is missing
            materials | [{'alphaMode':'GLASS'}] | materials[0].alphaMode has the unknown value
            accessors | [{'bufferView':0,'componentType':5126,'type':'VEC3','count':4}] | accessors[0] needs 48 bytes
            accessors | [{'bufferView':0,'componentType':5126,'type':'VEC3','count':2147483647}] | truncated
            accessors | [{'componentType':5126,'type':'VEC3','count':2147483647}] | the limit is
            accessors | [{'bufferView':0,'componentType':5126,'type':'VEC2','count':3}] | needs an accessor of type VEC3
            accessors | [{'bufferView':0,'componentType':5126,'type':'VEC3','count':2}] | a multiple of 3 indices
            bufferViews | [{'buffer':0,'byteOffset':2147483647,'byteLength':36}] | bufferViews[0] needs 36 bytes
            bufferViews | [{'buffer':0,'byteLength':36,'byteStride':4}] | byteStride is less than
            bufferViews | [{'buffer':1,'byteLength':36}] | buffers[1] has no uri
            buffers | [{'byteLength':36,'uri':'gone.bin'}] | gone.bin, and there is no such file
            buffers | [{'byteLength':36,'uri':'data:;base64,@@@@'}] | damaged data URI
            """)
    void anInconsistentFileIsRefusedWithThePlaceAndCause(String property, String json, String message) {
        pack.refuses(Gltf.triangle("").set(property, json), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../a.bin",
                "x/../../a.bin",
                "%2e%2e%2fa.bin",
                "..\\\\a.bin",
                "/a.bin",
                "C:/a.bin",
                "//share/a.bin",
                "file:a.bin",
                "https://example.invalid/a.bin"
            })
    void noBufferOrImageLeavesTheAssetRoot(String uri) {
        pack.put("a.bin", Gltf.triangle("").buffer());
        pack.refuses(
                "gltf",
                Gltf.triangle("").external(uri).getBytes(StandardCharsets.UTF_8),
                "buffers[0]",
                "inside the asset root");
        pack.refuses(
                Samples.everything().set("images", "[{'uri':'" + uri + "'}]"), "images[0]", "inside the asset root");
    }

    @Test
    void badDataInBuffersIsNamed() {
        Gltf outOfRange = Gltf.triangle(",'indices':1");
        outOfRange.indices(0, 1, 3);
        pack.refuses(outOfRange, "meshes[0].primitives[0] has the index 3", "3 vertices");

        var notANumber = new Gltf().primitive("'attributes':{'POSITION':0}");
        notANumber.floats("VEC3", 0, 0, 0, 1, Float.NaN, 0, 0, 1, 0);
        pack.refuses(notANumber, "accessors[0] holds NaN in element 1");

        pack.refuses(Samples.everything().set("skins", "[{'joints':[1]}]"), "joint 1", "out of range");
        pack.refuses(Samples.everything().set("images", "[{'uri':'lost.png'}]"), "needs lost.png: no such file");
    }

    @Test
    void everyTruncationIsRefused() {
        byte[] glb = Samples.everything().glb();
        assertThat(Inspection.of(pack.put("whole.glb", glb).assets, "whole.glb").facts())
                .containsEntry("triangles", 1L);
        for (int length = 0; length < glb.length; length += 7) pack.refuses("glb", Arrays.copyOf(glb, length));
        byte[] text = Samples.everything().embedded().getBytes(StandardCharsets.UTF_8);
        for (int length = 1; length < text.length - 2; length += 7) {
            pack.refuses("gltf", Arrays.copyOf(text, length), "line");
        }
    }

    @Test
    void nestingAndCountsAreLimited() {
        UnaryOperator<Gltf> chain = gltf -> gltf.set(
                "nodes",
                IntStream.range(1, 2000)
                        .mapToObj(i -> "{'children':[" + i + "]}")
                        .collect(Collectors.joining(",", "[", ",{}]")));
        pack.refuses(chain.apply(new Gltf()), "levels of nodes, and the limit is 1024");
        pack.refuses(new Gltf().set("extras", "[".repeat(100_000)), "nesting depth");
        pack.assets.limits(new AssetLimits(1 << 20, 1 << 20, 1 << 20, 100, 10_000));
        pack.refuses(chain.apply(new Gltf()), "has 2000 nodes, and the limit is 100");
    }
}
