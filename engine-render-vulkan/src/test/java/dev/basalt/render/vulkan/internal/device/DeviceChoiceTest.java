package dev.basalt.render.vulkan.internal.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK11.VK_API_VERSION_1_1;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.basalt.app.BasaltException;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeviceChoiceTest {
    private static final DeviceChoice.Candidate SOFTWARE =
            device("llvmpipe", VK_PHYSICAL_DEVICE_TYPE_CPU, VK_API_VERSION_1_3, 0);
    private static final DeviceChoice.Candidate CARD =
            device("Card", VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_API_VERSION_1_3, 0);
    private static final DeviceChoice.Candidate OLD =
            device("Old", VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_API_VERSION_1_1, 0);
    private static final DeviceChoice.Candidate BLIND =
            device("Blind", VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_API_VERSION_1_3, -1);

    private static DeviceChoice.Candidate device(String name, int type, int version, int queueFamily) {
        return new DeviceChoice.Candidate(0, name, type, version, queueFamily);
    }

    @Test
    void prefersTheFastestKindThatWillDo() {
        assertThat(DeviceChoice.choose(List.of(SOFTWARE, OLD, CARD), null)).isEqualTo(CARD);
        assertThat(DeviceChoice.choose(List.of(OLD, BLIND, SOFTWARE), null)).isEqualTo(SOFTWARE);
    }

    @Test
    void thePlayerCanNameADevice() {
        assertThat(DeviceChoice.choose(List.of(CARD, SOFTWARE), "LLVM")).isEqualTo(SOFTWARE);
        assertThatThrownBy(() -> DeviceChoice.choose(List.of(CARD, SOFTWARE), "other"))
                .hasMessage("BASALT_GPU is 'other', but the devices are: Card; llvmpipe");
    }

    @Test
    void saysWhatEachDeviceLacks() {
        assertThatThrownBy(() -> DeviceChoice.choose(List.of(OLD, BLIND), null))
                .isInstanceOf(BasaltException.class)
                .hasMessageContainingAll("Old has only Vulkan 1.1", "Blind cannot draw to this display", "--headless");
        assertThatThrownBy(() -> DeviceChoice.choose(List.of(), null)).hasMessageContaining("No Vulkan device");
    }

    @Test
    void aLostDeviceOrFullMemoryIsAMessageForThePlayer() {
        assertThatThrownBy(() -> Vk.check(VK_ERROR_DEVICE_LOST, "submit a frame"))
                .isInstanceOf(BasaltException.class)
                .hasMessageStartingWith("Could not submit a frame: the graphics device was lost");
        assertThatThrownBy(() -> Vk.check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "allocate"))
                .hasMessageContaining("vramBudget");
    }
}
