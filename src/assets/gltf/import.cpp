#include "assets/gltf/import.hpp"

#include <keel/core/parallel.hpp>

#include "assets/axis_turn.hpp"
#include "assets/gltf/geometry.hpp"
#include "assets/gltf/images.hpp"
#include "assets/gltf/materials.hpp"

#include <exception>
#include <functional>

namespace keel::gltf {
namespace {

/// One primitive, pointing at a mesh and a texture that are decoded later.
struct Part {
    const Mesh* mesh = nullptr;
    const Texture* texture = nullptr;
    MaterialPlan plan{};
};

/// Of several failures it is always the first job's that is reported, whatever the thread count.
void run_in_parallel(const std::vector<std::function<void()>>& jobs) {
    std::vector<std::exception_ptr> failures(jobs.size());
    parallel_for(jobs.size(), 1, [&](size_t job, size_t) {
        try {
            jobs[job]();
        } catch (const Error&) {
            failures[job] = std::current_exception();
        }
    });
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

void check_node_count(const Document& document, const Hierarchy& hierarchy) {
    size_t count = hierarchy.shown.size();
    for (const int node : hierarchy.shown) {
        const int mesh = document.nodes[node].mesh;
        if (mesh >= 0 && document.meshes[mesh].primitives.size() > 1) count += document.meshes[mesh].primitives.size();
    }
    if (count > max_model_nodes) fail("makes {} nodes; the limit is {}", count, max_model_nodes);
}

/// Finds what the scene uses, decodes each distinct mesh and image once, then lays out the nodes.
class Importer {
public:
    Importer(const Document& document, const std::filesystem::path& path, Facing front, Warnings& warnings)
        : document_(document),
          hierarchy_(read_hierarchy(document)),
          path_(path),
          turn_(front),
          warnings_(warnings),
          elements_left_(element_limit(document)) {}

    std::vector<ModelNode> run() {
        check_node_count(document_, hierarchy_);
        std::vector<std::vector<Part>> parts(document_.nodes.size());
        for (const int node : hierarchy_.shown) parts[node] = plan_parts(node);

        // Images take longest, so they start first.
        image_jobs_.insert(image_jobs_.end(), mesh_jobs_.begin(), mesh_jobs_.end());
        run_in_parallel(image_jobs_);

        std::vector<uint32_t> placed(document_.nodes.size());
        nodes_.reserve(hierarchy_.shown.size());
        for (const int node : hierarchy_.shown) {
            const int parent = hierarchy_.parents[node];
            placed[node] = add_posed(node, parent < 0 ? std::nullopt : std::optional(placed[parent]));
            add_parts(placed[node], parts[node]);
        }
        return std::move(nodes_);
    }

private:
    std::vector<Part> plan_parts(int node) {
        const tinygltf::Node& source = document_.nodes[node];
        if (source.mesh < 0) return {};
        if (source.extensions.contains("EXT_mesh_gpu_instancing")) {
            warnings_.insert("its meshes are drawn once each, without EXT_mesh_gpu_instancing");
        }
        std::vector<Part> parts;
        for (const tinygltf::Primitive& primitive : document_.meshes[source.mesh].primitives) {
            MaterialPlan plan = plan_material(document_, primitive.material);
            std::optional<Geometry> geometry = describe_geometry(document_, primitive, node, plan.uv_set, warnings_);
            if (!geometry) continue;
            parts.push_back({plan_mesh(std::move(*geometry), source.mesh), plan_image(plan.image), std::move(plan)});
        }
        return parts;
    }

    const Mesh* plan_mesh(Geometry geometry, int mesh_index) {
        const auto [entry, is_new] = meshes_.try_emplace(std::move(geometry));
        if (is_new) {
            const size_t elements = element_count(document_, entry->first);
            if (elements > elements_left_)
                fail("meshes[{}] has far more vertices than the file holds data for", mesh_index);
            elements_left_ -= elements;
            mesh_jobs_.emplace_back(
                [this, slot = entry, mesh_index] { slot->second = read_mesh(slot->first, mesh_index); });
        }
        return &entry->second;
    }

    const Texture* plan_image(int image) {
        if (image < 0) return nullptr;
        const Texture*& known = texture_of_image_[image];
        if (known) return known;

        const auto [entry, is_new] = textures_.try_emplace(find_image(document_, image, path_, warnings_));
        if (is_new)
            image_jobs_.emplace_back([this, slot = entry] { slot->second = read_texture(document_, slot->first); });
        return known = &entry->second;
    }

    Mesh read_mesh(const Geometry& geometry, int mesh_index) const {
        try {
            MeshData data = read_geometry(document_, hierarchy_, geometry);
            turn_.apply(data);
            return Mesh(std::move(data));
        } catch (const Error& error) {
            fail("meshes[{}]: {}", mesh_index, error.what());
        }
    }

    uint32_t add_node(ModelNode node) {
        nodes_.push_back(std::move(node));
        return static_cast<uint32_t>(nodes_.size() - 1);
    }

    uint32_t add_posed(int node, std::optional<uint32_t> parent) {
        const NodePose& pose = hierarchy_.poses[node];
        if (pose.outer) parent = add_node({.parent = parent, .transform = turn_.of(*pose.outer)});
        return add_node({.name = document_.nodes[node].name, .parent = parent, .transform = turn_.of(pose.inner)});
    }

    void add_parts(uint32_t owner, const std::vector<Part>& parts) {
        for (const Part& part : parts) {
            const uint32_t holder = parts.size() == 1 ? owner : add_node({.parent = owner});
            nodes_[holder].mesh = *part.mesh;
            nodes_[holder].material = part.plan.material;
            if (part.texture) nodes_[holder].material.texture = part.texture->with(part.plan.sampling);
        }
    }

    const Document& document_;
    const Hierarchy hierarchy_;
    const std::filesystem::path& path_;
    const AxisTurn turn_;
    Warnings& warnings_;
    size_t elements_left_;

    std::map<Geometry, Mesh> meshes_;
    std::map<ImageSource, Texture> textures_;
    std::map<int, const Texture*> texture_of_image_;
    std::vector<std::function<void()>> image_jobs_;
    std::vector<std::function<void()>> mesh_jobs_;
    std::vector<ModelNode> nodes_;
};

} // namespace

std::vector<ModelNode> import_nodes(std::vector<uint8_t> bytes, const std::filesystem::path& path,
                                    const ModelOptions& options, Warnings& warnings) {
    const Document document = read_document(std::move(bytes), path, warnings);
    return Importer(document, path, options.faces, warnings).run();
}

} // namespace keel::gltf
