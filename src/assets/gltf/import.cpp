#include "assets/gltf/import.hpp"

#include "assets/gltf/clips.hpp"
#include "assets/gltf/hierarchy.hpp"
#include "assets/gltf/instances.hpp"
#include "assets/gltf/optics.hpp"
#include "assets/gltf/parts.hpp"
#include "assets/gltf/skins.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

/// Finds what the scene uses, decodes it, then lays out the nodes.
class Importer {
public:
    Importer(const Document& document, Facing front, Warnings& warnings)
        : document_(document),
          hierarchy_(read_hierarchy(document)),
          turn_(front),
          budget_(document),
          library_(document, turn_, budget_, warnings),
          layout_(document.nodes.size()),
          skin_numbers_(document.skins.size()) {
        for (const Json& light : document.lights.items) lights_.push_back(read_light(light));
        for (const Json& camera : document.cameras.items) lenses_.push_back(read_lens(camera));
    }

    Model run() && {
        const uint64_t node_count = request_and_count_nodes();
        if (node_count > max_model_nodes) fail("makes {} nodes; the limit is {}", node_count, max_model_nodes);
        library_.decode();

        model_.nodes.reserve(node_count);
        for (const int node : hierarchy_.shown) {
            add_posed(node);
            add_mesh(node);
            add_light_and_camera(node);
        }
        for (const int node : hierarchy_.outer_joints) add_posed(node);
        add_skins();
        model_.clips = read_clips(document_, layout_, model_.nodes, turn_, budget_);
        return std::move(model_);
    }

private:
    const std::vector<Part>& parts_of(const SourceNode& source) {
        return library_.request(source.mesh, source.skin >= 0);
    }

    /// Turning a node's space takes its -Z elsewhere, so what aims along that needs a child that is turned back.
    bool needs_aiming_child(const SourceNode& source) const {
        const bool light_aims = source.light >= 0 && lights_[source.light].kind != ModelLight::Kind::Point;
        return !turn_.is_none() && (light_aims || source.camera >= 0);
    }

    uint64_t request_and_count_nodes() {
        uint64_t count = 0;
        for (const int node : hierarchy_.outer_joints) count += hierarchy_.nodes[node].pose.outer ? 2 : 1;
        for (const int node : hierarchy_.shown) {
            const SourceNode& source = hierarchy_.nodes[node];
            count += (source.pose.outer ? 2 : 1) + (needs_aiming_child(source) ? 1 : 0);
            if (source.mesh < 0) continue;
            const uint64_t parts = parts_of(source).size();
            const uint64_t instances = source.is_instanced ? count_instances(document_, node) : 0;
            if (instances > 0 || parts > 1) count += parts * std::max<uint64_t>(instances, 1);
        }
        return count;
    }

    uint32_t next_node() const { return static_cast<uint32_t>(model_.nodes.size()); }

    uint32_t add_node(std::optional<uint32_t> parent, const Transform& transform) {
        ModelNode& node = model_.nodes.emplace_back();
        node.parent = parent;
        node.transform = transform;
        return next_node() - 1;
    }

    void add_posed(int node) {
        const SourceNode& source = hierarchy_.nodes[node];
        std::optional<uint32_t> parent;
        if (source.parent >= 0) parent = layout_[source.parent].node;
        if (source.pose.outer) parent = add_node(parent, turn_.of(*source.pose.outer));
        layout_[node].node = add_node(parent, turn_.of(source.pose.inner));
        model_.nodes.back().name = name_of(document_.nodes[node]);
    }

    void add_mesh(int node) {
        const SourceNode& source = hierarchy_.nodes[node];
        if (source.mesh < 0) return;
        const std::vector<Part>& parts = parts_of(source);
        if (parts.empty()) return;
        PlacedNode& placed = layout_[node];
        std::vector<Transform> instances;
        if (source.is_instanced) instances = read_instances(document_, node);

        const bool holds_its_own = instances.empty() && parts.size() == 1;
        placed.first_holder = holds_its_own ? placed.node : next_node();
        if (holds_its_own) {
            give_part(placed.node, parts[0], node);
        } else if (instances.empty()) {
            instances.emplace_back();
        }
        for (const Transform& instance : instances) {
            for (const Part& part : parts) give_part(add_node(placed.node, turn_.of(instance)), part, node);
        }
        placed.holder_count = next_node() - placed.first_holder;
    }

    void give_part(uint32_t holder_index, const Part& part, int node) {
        ModelNode& holder = model_.nodes[holder_index];
        holder.mesh = part.geometry->mesh;
        holder.material = *part.material;
        if (!holder.mesh.deforms()) return;
        if (part.geometry->joints_needed > 0) holder.skin = use_skin(node, part.geometry->joints_needed);
        holder.morph_weights = morph_weights_of(node, holder.mesh.data()->morph_targets.size());
    }

    std::vector<float> morph_weights_of(int node, size_t target_count) {
        const std::vector<float> own = document_.nodes[node]["weights"].all_numbers();
        const std::vector<float>& given = own.empty() ? library_.default_weights(hierarchy_.nodes[node].mesh) : own;
        budget_.spend(std::max(own.size(), target_count), document_.nodes[node], "morph weights");
        std::vector<float> weights(target_count);
        std::copy_n(given.begin(), std::min(given.size(), target_count), weights.begin());
        return weights;
    }

    /// Its number among the model's skins, which are read once every joint has its place.
    uint32_t use_skin(int node, size_t joints_needed) {
        const int skin = hierarchy_.nodes[node].skin;
        std::optional<uint32_t>& number = skin_numbers_[skin];
        if (!number) {
            number = static_cast<uint32_t>(used_skins_.size());
            used_skins_.push_back({skin, 0});
        }
        used_skins_[*number].joints_needed = std::max(used_skins_[*number].joints_needed, joints_needed);
        return *number;
    }

    void add_skins() {
        for (const auto& [skin, needed] : used_skins_) {
            const size_t joints =
                model_.skins.emplace_back(read_skin(document_, skin, layout_, turn_, budget_)).joints.size();
            if (needed > joints)
                fail("skins[{}]: a mesh's joint {} is out of range for {} joints", skin, needed - 1, joints);
        }
    }

    void add_light_and_camera(int node) {
        const SourceNode& source = hierarchy_.nodes[node];
        uint32_t holder = layout_[node].node;
        if (needs_aiming_child(source)) holder = add_node(holder, {.rotation = turn_.rotation()});
        if (source.light >= 0) model_.lights.emplace_back(lights_[source.light]).node = holder;
        if (source.camera >= 0) model_.cameras.push_back({holder, lenses_[source.camera]});
    }

    struct UsedSkin {
        int skin;
        size_t joints_needed;
    };

    const Document& document_;
    const Hierarchy hierarchy_;
    const AxisTurn turn_;
    ElementBudget budget_;
    PartLibrary library_;
    std::vector<ModelLight> lights_;
    std::vector<Lens> lenses_;

    Layout layout_;
    std::vector<std::optional<uint32_t>> skin_numbers_;
    std::vector<UsedSkin> used_skins_;
    Model model_;
};

} // namespace

Model import_model(std::span<const uint8_t> bytes, const std::filesystem::path& path, const ModelOptions& options,
                   Warnings& warnings) {
    const Document document(open_container(bytes, path), path, warnings);
    return Importer(document, options.faces, warnings).run();
}

} // namespace keel::gltf
