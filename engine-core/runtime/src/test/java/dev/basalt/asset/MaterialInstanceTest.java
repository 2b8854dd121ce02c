package dev.basalt.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class MaterialInstanceTest {
    @AutoClose
    final AssetManager assets = new AssetManager();

    private final Asset<Material> stone = assets.add("stone", Material.of(Color.GRAY));

    @Test
    void instancesKeepTheirOverridesAndFollowTheRestOfTheirParent() {
        Asset<Material> wet = assets.addInstance("wet", stone, material -> material.roughness(0.1f));
        Asset<Material> gilt = assets.addInstance("gilt", wet, material -> material.metallic(1));
        int version = assets.version(gilt);

        assets.add("stone", Material.of(Color.RED).toBuilder().roughness(1).build());

        assertThat(assets.load(gilt))
                .extracting(Material::baseColor, Material::roughness, Material::metallic)
                .containsExactly(Color.RED, 0.1f, 1f);
        assertThat(assets.version(gilt)).isGreaterThan(version);
    }

    @Test
    void aReplacedInstanceFollowsNoLonger() {
        Asset<Material> wet = assets.addInstance("wet", stone, material -> {});
        assets.add("wet", Material.of(Color.BLUE));
        assets.add("stone", Material.of(Color.RED));

        assertThat(assets.load(wet).baseColor()).isEqualTo(Color.BLUE);
    }

    @Test
    void aLoopIsRefused() {
        Asset<Material> wet = assets.addInstance("wet", stone, material -> {});

        assertThatThrownBy(() -> assets.addInstance("stone", wet, material -> {}))
                .hasMessageContaining("instance of itself");
    }

    @Test
    void aShaderRefusesWhatGlslCannotName() {
        assertThatThrownBy(() -> MaterialShader.NONE.set("my speed", 1)).hasMessageContaining("my speed");
        assertThatThrownBy(() -> MaterialShader.NONE.set("speed", 1, 2, 3, 4, 5))
                .hasMessageContaining("1 to 4");
    }
}
