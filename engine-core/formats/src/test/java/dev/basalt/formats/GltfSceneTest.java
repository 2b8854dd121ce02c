package dev.basalt.formats;

import static dev.basalt.formats.Pack.array;
import static dev.basalt.formats.Pack.texel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.basalt.asset.AnimationClip;
import dev.basalt.asset.Asset;
import dev.basalt.asset.AssetManager;
import dev.basalt.asset.Bounds;
import dev.basalt.asset.Color;
import dev.basalt.asset.Material;
import dev.basalt.asset.Material.Slot;
import dev.basalt.asset.MeshData;
import dev.basalt.asset.ModelData;
import dev.basalt.asset.Sampler;
import dev.basalt.asset.TextureBinding;
import dev.basalt.asset.TextureData;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class GltfSceneTest {
    @AutoClose
    final Pack pack = new Pack();

    private static final float ROOT_HALF = (float) Math.sqrt(0.5);

    @Test
    void scenesHaveTheirOwnRootsAndBounds() {
        ModelData model = pack.model(Gltf.triangle("")
                .set(
                        "nodes",
                        "[{'name':'Arm','children':[1],'translation':[10,0,0],'scale':[2,2,2]},{'mesh':0,'translation':[0,1,0]},{'mesh':0}]")
                .set("scenes", "[{'nodes':[2]},{'name':'Main','nodes':[0]}]")
                .set("scene", "1"));
        assertThat(model.nodes()).extracting(ModelData.Node::name).containsExactly("Arm", "node1", "node2");
        assertThat(model.nodes().get(0).children()).containsExactly(1);
        assertThat(model.bounds()).isEqualTo(new Bounds(10, 2, 0, 12, 4, 0));
        assertThat(model.scenes().get(0).bounds()).isEqualTo(new Bounds(0, 0, 0, 1, 1, 0));
    }

    @Test
    void aFileWithNoSceneShowsItsRoots() {
        assertThat(pack.model(new Gltf().set("nodes", "[{},{'children':[0]},{}]"))
                        .scenes()
                        .get(0)
                        .roots())
                .containsExactly(1, 2);
    }

    @Test
    void matricesSurviveDecompositionWhenMirroredOrFlattened() {
        var random = new Random(4);
        for (int i = 0; i < 200; i++) {
            var matrix = new Matrix4f()
                    .translation(1, 2, 3)
                    .rotateXYZ(random.nextFloat(7), random.nextFloat(7), random.nextFloat(7))
                    .scale(random.nextInt(-2, 3), random.nextInt(-2, 3), random.nextInt(-2, 3));
            ModelData model = pack.model(
                    new Gltf().set("nodes", "[{'matrix':" + Arrays.toString(matrix.get(new float[16])) + "}]"));
            assertThat(model.nodes().get(0).pose().toMatrix().get(new float[16]))
                    .containsExactly(matrix.get(new float[16]), within(1e-5f));
        }
    }

    @Test
    void camerasAndLightsTakeTheSpecificationsDefaults() {
        ModelData model = pack.model(new Gltf()
                .set(
                        "cameras",
                        "[{'type':'perspective','perspective':{'yfov':0.7,'znear':0.5}},{'type':'orthographic','orthographic':{'xmag':4,'ymag':2,'znear':0,'zfar':9}}]")
                .set(
                        "extensions",
                        "{'KHR_lights_punctual':{'lights':[{'type':'spot','color':[1,0,0],'intensity':40,'spot':{}}]}}")
                .set("nodes", "[{'camera':0},{'camera':1,'extensions':{'KHR_lights_punctual':{'light':0}}}]"));
        float infinite = Float.POSITIVE_INFINITY;
        assertThat(model.nodes().get(0).camera()).isEqualTo(new ModelData.Camera("", false, 0.7f, 0, 0.5f, infinite));
        assertThat(model.nodes().get(1).camera()).isEqualTo(new ModelData.Camera("", true, 4, 2, 0, 9));
        assertThat(model.nodes().get(1).light())
                .isEqualTo(new ModelData.Light(
                        "", ModelData.Light.Kind.SPOT, Color.RED, 40, infinite, 0, (float) (Math.PI / 4)));
    }

    @Test
    void instancesAreReadAndCountTowardsTheBounds() {
        Gltf gltf = Gltf.triangle("");
        gltf.floats("VEC3", 0, 0, 0, 5, 0, 0);
        gltf.accessor("VEC4", Gltf.BYTE, 2, new Out().u8(0, 0, 0, 127, 0, 0, 127, 0), ",'normalized':true");
        ModelData model = pack.model(gltf.set(
                "nodes",
                "[{'mesh':0,'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':1,'ROTATION':2}}}}]"));
        assertThat(model.nodes().get(0).instances()).hasSize(2);
        assertThat(model.bounds()).isEqualTo(new Bounds(0, -1, 0, 5, 1, 0));
    }

    @Test
    void theRestPoseIsMorphedThenSkinnedAndIgnoresItsNodesTransform() {
        var gltf = new Gltf();
        gltf.floats("VEC3", Gltf.TRIANGLE);
        gltf.floats("VEC3", 0, 0, 0, 2, 0, 0, 0, 0, 0);
        gltf.accessor("VEC4", Gltf.UBYTE, 3, new Out().u8(0, 99, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0), "");
        gltf.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0);
        gltf.accessor("VEC4", Gltf.UBYTE, 3, new Out().u8(0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0), "");
        gltf.floats("VEC4", 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0);
        float[] bind = new float[32];
        new Matrix4f().get(bind, 0);
        new Matrix4f().translation(-1, 0, 0).get(bind, 16);
        gltf.floats("MAT4", bind);
        ModelData model = pack.model(gltf.primitive(
                        "'attributes':{'POSITION':0,'JOINTS_0':2,'WEIGHTS_0':3,'JOINTS_1':4,'WEIGHTS_1':5},'targets':[{'POSITION':1}]")
                .set("skins", "[{'joints':[1,2],'inverseBindMatrices':6}]")
                .set(
                        "nodes",
                        "[{'mesh':0,'skin':0,'weights':[0.5],'translation':[0,0,7]},{'children':[2]},"
                                + "{'translation':[1,0,0],'rotation':[0,0," + ROOT_HALF + "," + ROOT_HALF + "]}]"));

        // Joint 1 turns the plane a quarter about (1, 0): (2, 0) goes to (1, 1), and (0, 1) to (0, -1).
        MeshData rest = pack.assets.load(model.nodes().get(0).restPose().get(0));
        assertThat(array(rest.positions())).containsExactly(new float[] {0, 0, -7, 1, 1, -7, 0, 0, -7}, within(1e-5f));
        assertThat(model.bounds().maxZ()).isCloseTo(0, within(1e-5f));
        assertThat(pack.mesh(model).influences()).isEqualTo(8);
        assertThat(array(pack.mesh(model).positions())).containsExactly(Gltf.TRIANGLE);
    }

    @Test
    void stepLinearAndCubicChannelsKeepTheirOwnKeyTimes() {
        var gltf = new Gltf().set("nodes", "[{}]");
        gltf.floats("SCALAR", 1, 2);
        gltf.floats("VEC3", 1, 1, 1, 3, 3, 3);
        gltf.floats("SCALAR", 0, 4);
        gltf.accessor(
                "VEC4", Gltf.SHORT, 2, new Out().u16(0, 0, 0, 32_767, 0, 0, -23_170, -23_170), ",'normalized':true");
        gltf.floats("SCALAR", 1, 3);
        gltf.floats("VEC3", 9, 9, 9, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 9, 9, 9);
        AnimationClip clip = pack.model(
                        gltf.set(
                                "animations",
                                "[{'name':'Walk','samplers':[{'input':0,'output':1,'interpolation':'STEP'},"
                                        + "{'input':2,'output':3},{'input':4,'output':5,'interpolation':'CUBICSPLINE'}],'channels':["
                                        + "{'sampler':0,'target':{'node':0,'path':'scale'}},{'sampler':1,'target':{'node':0,'path':'rotation'}},"
                                        + "{'sampler':2,'target':{'node':0,'path':'translation'}},{'sampler':0,'target':{'path':'pointer'}}]}]"))
                .animation("Walk")
                .orElseThrow();

        assertThat(clip.duration()).isEqualTo(4);
        assertThat(clip.channels()).hasSize(3);
        assertThat(clip.channels())
                .extracting(AnimationClip.Channel::interpolation)
                .containsExactly(
                        AnimationClip.Interpolation.STEP,
                        AnimationClip.Interpolation.LINEAR,
                        AnimationClip.Interpolation.CUBIC);
        assertThat(clip.channels().stream().map(channel -> array(channel.times())))
                .containsExactly(new float[] {1, 2}, new float[] {0, 4}, new float[] {1, 3});
        assertThat(array(clip.channels().get(0).values())).containsExactly(1, 1, 1, 3, 3, 3);
        assertThat(array(clip.channels().get(1).values()))
                .containsExactly(new float[] {0, 0, 0, 1, 0, 0, -0.7071f, -0.7071f}, within(1e-4f));
        assertThat(array(clip.channels().get(2).values()))
                .containsExactly(9, 9, 9, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 9, 9, 9);
    }

    @Test
    void everyMaterialExtensionIsRead() {
        String map = "Texture':{'index':0}";
        ModelData model = pack.model(Gltf.triangle(",'material':0")
                .set("textures", "[{'source':0}]")
                .set("images", "[{'uri':'t.png'}]")
                .set(
                        "materials",
                        "[{'name':'All','alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,'emissiveFactor':[0,1,0],"
                                + "'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,0.5],'metallicFactor':0.1,'baseColor"
                                + map + ",'metallicRoughness" + map + "},"
                                + "'normalTexture':{'index':0,'scale':2},'occlusionTexture':{'index':0,'strength':0.3},'emissive"
                                + map + ",'extensions':{"
                                + "'KHR_materials_unlit':{},'KHR_materials_emissive_strength':{'emissiveStrength':8},'KHR_materials_ior':{'ior':1.33},"
                                + "'KHR_materials_specular':{'specularFactor':0.4,'specularColorFactor':[0,0,1],'specular"
                                + map + ",'specularColor" + map + "},"
                                + "'KHR_materials_clearcoat':{'clearcoatFactor':0.6,'clearcoatRoughnessFactor':0.7,'clearcoat"
                                + map + ",'clearcoatRoughness" + map
                                + ",'clearcoatNormalTexture':{'index':0,'scale':3}},"
                                + "'KHR_materials_sheen':{'sheenColorFactor':[1,1,0],'sheenRoughnessFactor':0.8,'sheenColor"
                                + map + ",'sheenRoughness" + map + "},"
                                + "'KHR_materials_transmission':{'transmissionFactor':0.9,'transmission" + map + "},"
                                + "'KHR_materials_volume':{'thicknessFactor':2,'attenuationDistance':5,'attenuationColor':[0,1,1],'thickness"
                                + map + "}}}]"));
        Material.Builder expected = Material.builder()
                .name("All")
                .alphaMode(Material.AlphaMode.MASK)
                .alphaCutoff(0.25f)
                .doubleSided(true)
                .emissive(Color.GREEN)
                .baseColor(Color.RED.alpha(0.5f))
                .metallic(0.1f)
                .roughness(1)
                .normalScale(2)
                .occlusionStrength(0.3f)
                .unlit(true)
                .emissiveStrength(8)
                .ior(1.33f)
                .specular(new Material.Specular(0.4f, Color.BLUE))
                .clearcoat(new Material.Clearcoat(0.6f, 0.7f, 3))
                .sheen(new Material.Sheen(Color.YELLOW, 0.8f))
                .transmission(0.9f)
                .volume(new Material.Volume(2, 5, Color.CYAN));
        for (Slot slot : Slot.values()) expected.texture(slot, Asset.texture("t.png"));
        assertThat(pack.material(model)).usingRecursiveComparison().isEqualTo(expected.build());
    }

    @Test
    void samplersTransformsAndBasisSourcesAreRead() {
        Gltf gltf = Gltf.triangle(",'material':0");
        int view = gltf.view(new Out().raw(Samples.libKtx(8, 1, 1, 1, 1, Samples::etc1s)), "");
        ModelData model = pack.model(
                gltf.set("images", "[{'uri':'unused.png'},{'bufferView':" + view + "}]")
                        .set("samplers", "[{'magFilter':9728,'minFilter':9985,'wrapS':33648,'wrapT':33071}]")
                        .set("textures", "[{'source':0,'sampler':0,'extensions':{'KHR_texture_basisu':{'source':1}}}]")
                        .set(
                                "materials",
                                "[{'emissiveTexture':{'index':0,'extensions':{'KHR_texture_transform':{'offset':[0,1],'rotation':1.5707963,'scale':[0.5,0.25],'texCoord':2}}}}]"));
        TextureBinding texture = pack.material(model).texture(Slot.EMISSIVE);

        assertThat(texture.sampler())
                .isEqualTo(new Sampler(
                        Sampler.Filter.NEAREST,
                        Sampler.Filter.LINEAR,
                        Sampler.Mips.NEAREST,
                        Sampler.Wrap.MIRROR,
                        Sampler.Wrap.CLAMP));
        assertThat(texture.uvSet()).isEqualTo(2);
        // A quarter turn anticlockwise on the image, where V runs down: right becomes up, and down becomes right.
        assertThat(texture.transform()
                        .toMatrix(new Matrix3x2f())
                        .transformPosition(new Vector2f(1, 1))
                        .distance(0.25f, 0.5f))
                .isLessThan(1e-6f);
        assertThat(pack.assets.load(texture.image()).width()).isEqualTo(8);
    }

    @Test
    void anUnknownRequiredExtensionIsRefusedByName() {
        pack.refuses(
                Gltf.triangle("").set("extensionsRequired", "['KHR_mesh_quantization','ACME_holograms']"),
                "requires",
                "ACME_holograms");
    }

    @Test
    void anUnknownOptionalExtensionWarnsOnce() {
        pack.put(
                        "a.glb",
                        Gltf.triangle("")
                                .set("extensionsUsed", "['ACME_glitter','KHR_materials_ior','ACME_glitter']")
                                .set(
                                        "materials",
                                        "[{'extensions':{'ACME_glitter':{}}},{'extensions':{'ACME_glitter':{}}}]")
                                .glb())
                .model("a.glb");
        assertThat(pack.assets.warnings(Asset.model("a.glb")))
                .containsExactly("a.glb: ignoring the unsupported extension ACME_glitter");
    }

    @Test
    void embeddedImagesAreDecodedOnlyWhenNeededAndComeBackAfterEviction() {
        ModelData model = pack.model(Samples.everything());
        Asset<TextureData> image = pack.material(model).texture(Slot.NORMAL).image();
        assertThat(pack.assets.state(image)).isEqualTo(AssetManager.State.UNLOADED);
        assertThat(pack.assets.load(image).channel(0, 0, 2)).isEqualTo(1);
        pack.assets.ramBudget(0);
        assertThat(pack.assets.state(image)).isEqualTo(AssetManager.State.UNLOADED);
        assertThat(pack.assets.load(image).channel(0, 0, 2)).isEqualTo(1);
        assertThat(pack.assets.version(image)).isZero();
    }

    @Test
    void anEmbeddedImageThatBreaksOnReloadKeepsItsOldPixels() {
        UnaryOperator<byte[]> withImage = png -> Gltf.triangle(",'material':0")
                .set("textures", "[{'source':0}]")
                .set("materials", "[{'emissiveTexture':{'index':0}}]")
                .set(
                        "images",
                        "[{'uri':'data:image/png;base64," + Base64.getEncoder().encodeToString(png) + "'}]")
                .glb();
        Asset<TextureData> image = Asset.texture("a.glb#image/0");
        assertThat(texel(
                        pack.put("a.glb", withImage.apply(Samples.png(0xff0000)))
                                .assets
                                .load(image),
                        0,
                        0))
                .containsExactly(1, 0, 0, 1);
        pack.put("a.glb", withImage.apply(Arrays.copyOf(Samples.png(0), 40)))
                .assets
                .reloadChanged();
        assertThat(texel(pack.assets.load(image), 0, 0)).containsExactly(1, 0, 0, 1);
        assertThat(pack.assets.error(image).orElseThrow()).contains("a.glb#image/0", "truncated");
        pack.put("a.glb", withImage.apply(Samples.png(0x0000ff))).assets.reloadChanged();
        assertThat(texel(pack.assets.load(image), 0, 0)).containsExactly(0, 0, 1, 1);
        assertThat(pack.assets.version(image)).isEqualTo(1);
    }
}
