package dev.basalt.editor.internal;

import imgui.ImGui;
import imgui.flag.ImGuiKey;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** Lists operations as menu items. */
public final class Menus {
    private Menus() {}

    /** Submits the items and submenus of a menu such as {@code View}, into the menu or pop-up that is open. */
    public static void items(Operations operations, String menu) {
        if (ImGui.isKeyPressed(ImGuiKey.Escape)) ImGui.closeCurrentPopup();
        Set<String> submenus = new HashSet<>();
        for (Operation operation : operations.all()) {
            if (operation.menu().equals(menu)) {
                if (operation.startsGroup()) ImGui.separator();
                item(operation);
            } else if (operation.menu().startsWith(menu + "/") && submenus.add(operation.menu())) {
                submenu(operations, operation.menu());
            }
        }
    }

    public static void submenu(Operations operations, String menu) {
        if (!ImGui.beginMenu(menu.substring(menu.lastIndexOf('/') + 1))) return;
        items(operations, menu);
        ImGui.endMenu();
    }

    public static void item(Operation operation) {
        String label = operation.caption() + "###" + operation.label();
        String hotkey = Objects.toString(operation.chord(), "");
        if (ImGui.menuItem(label, hotkey, operation.isChecked(), operation.isEnabled())) operation.run();
    }

    /** Submits what a right click on entities offers. */
    public static void forSelection(Operations operations) {
        submenu(operations, "Add");
        ImGui.separator();
        items(operations, "Entity");
    }
}
