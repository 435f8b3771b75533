#include "inspector/properties.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/scene/animator.hpp>
#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "inspector/component_edits.hpp"
#include "inspector/field_labels.hpp"
#include "inspector/node_panel.hpp"
#include "inspector/plain_values.hpp"
#include "inspector/resource_rows.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

using FieldKeys = std::vector<std::string_view>;

FieldKeys idle_material_keys(const Material& material) {
    FieldKeys keys;
    if (material.shading != Shading::Physical) keys = {"metallic", "roughness", "metal_rough_map"};
    if (material.alpha != AlphaMode::Mask) keys.emplace_back("alpha_cutoff");
    if (!material.normal_map.texture) keys.emplace_back("normal_scale");
    if (!material.occlusion_map.texture) keys.emplace_back("occlusion_strength");
    if (!material.texture) keys.insert(keys.end(), {"uv_transform", "uv_set"});
    if (!material.shader) keys.emplace_back("shader");
    return keys;
}

void suit_to_camera(FieldSetting& setting, Camera camera) {
    const Lens& lens = camera.lens();
    const bool is_flat = lens.projection == Projection::Orthographic;
    setting.hidden_keys = is_flat ? FieldKeys{"fov", "widening"} : FieldKeys{"height", "is_2d", "widening"};
    if (!camera.is_2d()) setting.hidden_keys.emplace_back("unzoomed_height");
    // A drag should suit a world in pixels as well as one in metres.
    if (camera.is_2d()) setting.length_scale = lens.height / Lens().height;
    setting.untrackable = camera;
}

void edit_playing_clip(Panel& panel, Animator& animator) {
    const std::vector<Clip>& clips = animator.clips();
    std::vector<std::string> names{"None"};
    int index = 0;
    for (const Clip& clip : clips) {
        if (&clip == animator.playing()) index = static_cast<int>(names.size());
        names.push_back(clip.name().empty() ? fmt::format("Clip {}", names.size()) : clip.name());
    }
    if (!panel.choice("Clip", index, {names.begin(), names.end()})) return;
    if (index == 0) {
        animator.stop();
    } else {
        animator.play(static_cast<size_t>(index - 1));
    }
}

} // namespace

struct Properties::Parts {
    /// One pass over one node.
    class Pass;

    FieldMemory memory;
    NodePanel node_panel;
    SearchList additions;
};

class Properties::Parts::Pass {
public:
    Pass(Properties& owner, Panel& panel, Node node)
        : parts_(*owner.parts_),
          panel_(panel),
          node_(node),
          id_(gui_id_of(std::to_string(node.id()))),
          plain_{.scene = &node.scene(), .list_images = &owner.list_images} {}

    void draw_all(bool with_camera) {
        fields(plain_, [&](FieldEditor& editor) { parts_.node_panel.draw(panel_, editor, node_); });
        if (node_.mesh()) draw_material();
        if (auto* terrain = node_.try_get<Terrain>()) draw_terrain(*terrain);
        if (auto* animator = node_.try_get<Animator>()) {
            section("Animation", plain_, [&](FieldEditor&) { edit_playing_clip(panel_, *animator); });
        }
        for (const ComponentType& component : built_in_components()) {
            if (with_camera || *component.type != typeid(Lens)) draw_component(component, true);
        }
        // A copy, and a check, because a behaviour that is removed may do anything as it ends.
        const std::span<const ComponentType> declared = declared_components(node_.scene());
        for (const ComponentType& component : std::vector(declared.begin(), declared.end())) {
            if (component.describe) draw_component(component, false);
            if (!node_) return;
        }
        draw_unknown_behaviours();
        draw_add_button();
    }

    void draw_camera(Node selected) {
        FieldSetting setting = plain_;
        suit_to_camera(setting, Camera(node_));
        if (selected && selected != node_) setting.offered = selected;
        const ComponentType& camera = *component_of_type(node_.scene(), typeid(Lens));
        fields(setting, [&](FieldEditor& editor) { camera.describe(node_, editor); });
    }

private:
    using Edit = FunctionRef<void(FieldEditor&)>;

    void fields(const FieldSetting& setting, Edit edit) {
        FieldEditor editor(panel_, parts_.memory, setting);
        editor.attempt([&] { edit(editor); });
    }

    /// With `remove`, its bar has a cross.
    void section(std::string_view title, const FieldSetting& setting, Edit edit,
                 const std::function<void()>& remove = {}) {
        ImGui::Spacing();
        bool removed = false;
        panel_.rows().removal = remove ? &removed : nullptr;
        const Fold fold(panel_.rows(), title, {.is_section = true});
        fields(setting, [&](FieldEditor& editor) {
            if (fold.is_open()) edit(editor);
            if (removed) remove();
        });
    }

    void draw_material() {
        Material material = node_.material();
        FieldSetting setting = plain_;
        setting.hidden_keys = idle_material_keys(material);
        section("Material", setting, [&](FieldEditor& editor) {
            show_mesh(panel_, "Mesh", node_.mesh());
            editor.members(material);
            if (editor.has_changed()) node_.set_material(material);
        });
    }

    void draw_terrain(Terrain& terrain) {
        TerrainLook look = terrain.look();
        FieldSetting setting = plain_;
        if (!look.shader) setting.hidden_keys = {"shader"};
        section("Terrain", setting, [&](FieldEditor& editor) {
            const ivec2 samples = terrain.samples();
            const vec3 size = terrain.bounds().size();
            show_remark(panel_, "Samples", fmt::format("{} x {}", samples.x, samples.y));
            show_remark(panel_, "Size", fmt::format("{:g} x {:g} m", size.x, size.z));
            editor.members(look);
            if (editor.has_changed()) terrain.set_look(look);
        });
    }

    void draw_component(const ComponentType& component, bool is_own) {
        if (!has_component(node_, component)) return;
        FieldSetting setting = plain_;
        setting.is_own = is_own;
        if (*component.type == typeid(Lens)) suit_to_camera(setting, Camera(node_));
        const auto edit = [&](FieldEditor& editor) { edit_component(node_, component, editor); };
        section(label_of_key(component.name), setting, edit, [&] { remove_component(node_, component); });
    }

    void draw_unknown_behaviours() {
        auto* const unknown = node_.try_get<UnknownBehaviours>();
        if (!unknown) return;
        FieldSetting setting = plain_;
        setting.is_own = false;
        const Member* removed = nullptr;
        for (Member& behaviour : unknown->by_name) {
            const auto edit = [&](FieldEditor& editor) { edit_plain_fields(editor, behaviour.value); };
            section(label_of_key(behaviour.key) + " (not declared here)", setting, edit, [&] { removed = &behaviour; });
        }
        if (!removed) return;
        unknown->by_name.erase(unknown->by_name.begin() + (removed - unknown->by_name.data()));
        if (unknown->by_name.empty()) node_.detach<UnknownBehaviours>();
    }

    std::optional<size_t> draw_additions(std::span<const ComponentType* const> addable) {
        std::optional<size_t> chosen;
        if (!ImGui::BeginPopup("additions")) return chosen;
        chosen = parts_.additions.draw(panel_.rows().gui, "Search", [&] {
            std::vector<std::string> names(addable.size());
            std::ranges::transform(addable, names.begin(), label_of_key, &ComponentType::name);
            return names;
        });
        ImGui::EndPopup();
        return chosen;
    }

    void draw_add_button() {
        ImGui::Spacing();
        const GuiId id(gui_id_of("add"));
        if (panel_.button("Add component")) ImGui::OpenPopup("additions");
        fields(plain_, [&](FieldEditor&) {
            const std::vector<const ComponentType*> addable = addable_components(node_);
            const std::optional<size_t> chosen = draw_additions(addable);
            if (chosen && *chosen < addable.size()) add_component(node_, *addable[*chosen]);
        });
    }

    Parts& parts_;
    Panel& panel_;
    Node node_;
    GuiId id_; ///< A half-typed field must not carry over to the next node that is selected.
    FieldSetting plain_;
};

Properties::Properties() : parts_(std::make_unique<Parts>()) {}

Properties::~Properties() = default;

void Properties::draw(Panel& panel, Node node) {
    Parts::Pass(*this, panel, node).draw_all(true);
}

void Properties::draw_all_but_camera(Panel& panel, Node node) {
    Parts::Pass(*this, panel, node).draw_all(false);
}

void Properties::draw_camera(Panel& panel, Node camera, Node selected) {
    Parts::Pass(*this, panel, camera).draw_camera(selected);
}

void edit_environment(Panel& panel, Environment& environment) {
    // Every field keeps within its range, so there is never a refusal to remember.
    FieldMemory memory;
    bool lit_by_sky = environment.ambient.a <= 0;
    if (panel.checkbox("Sky light", lit_by_sky)) environment.ambient.a = lit_by_sky ? 0 : 1;
    FieldEditor editor(panel, memory, {.hidden_keys = lit_by_sky ? FieldKeys{"ambient"} : FieldKeys()});
    editor.members(environment);
}

} // namespace keel
