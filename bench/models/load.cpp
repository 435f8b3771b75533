#include "models/load.hpp"

#include <keel/assets/model.hpp>
#include <keel/core/files.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include "models/load_files.hpp"

#include <assimp/scene.h>
#include <fmt/core.h>
#include <assimp/Importer.hpp>

#include <chrono>
#include <random>
#include <stdexcept>

namespace bench {
namespace {

/// Of every corner of every placed triangle, weighted by its place in the triangle.
struct CornerSum {
    size_t corners = 0;
    glm::dvec3 sum{0};
    double size = 0;

    void add(keel::vec3 corner) {
        sum += glm::dvec3(corner) * static_cast<double>(corners++ % 3 + 1);
        size += glm::length(corner);
    }
};

CornerSum sum_corners(const keel::Model& model) {
    CornerSum total;
    const std::vector<keel::mat4> placements = model.placements();
    for (size_t node = 0; node < model.nodes.size(); ++node) {
        const keel::MeshData& mesh = *model.nodes[node].mesh.data();
        for (const uint32_t index : mesh.indices)
            total.add(keel::transform_point(placements[node], mesh.positions[index]));
    }
    return total;
}

void sum_corners(const aiScene& scene, const aiNode& node, const aiMatrix4x4& parent, CornerSum& total) {
    const aiMatrix4x4 world = parent * node.mTransformation;
    for (const unsigned number : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[number];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                const aiVector3D corner = world * mesh.mVertices[index];
                total.add({corner.x, corner.y, corner.z});
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) sum_corners(scene, *child, world, total);
}

void check_loaders_agree(const std::string& row, const std::filesystem::path& path) {
    Assimp::Importer importer;
    const aiScene* const scene = importer.ReadFile(keel::to_utf8(path), 0);
    if (!scene) throw std::runtime_error(fmt::format("{}: Assimp says: {}", row, importer.GetErrorString()));
    CornerSum theirs;
    sum_corners(*scene, *scene->mRootNode, {}, theirs);
    const CornerSum ours = sum_corners(keel::load_model(path, {.faces = keel::Facing::NegativeZ}));
    if (ours.corners != theirs.corners || glm::distance(ours.sum, theirs.sum) > 1e-5 * theirs.size) {
        throw std::runtime_error(fmt::format("{}: Keel and Assimp place different triangles", row));
    }
}

/// From the file to a finished picture of all of it, with a renderer that has drawn nothing yet.
double first_frame_ms(const std::filesystem::path& path, float reach) {
    keel::Renderer renderer;
    keel::Scene scene;
    const keel::View view = keel::View::looking_at(keel::vec3(reach), keel::vec3(0), {1280, 720});
    const auto start = std::chrono::steady_clock::now();
    scene.add(keel::load_model(path));
    renderer.render(scene, view, {.wait_for_detail = false});
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

struct TemporaryGlb {
    ~TemporaryGlb() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("keel-bench-{:08x}.glb", std::random_device()());
};

void race_loading(Session& session, const std::string& row, void (*write)(const std::filesystem::path&, unsigned),
                  float reach) {
    if (!session.wants(row)) return;
    const TemporaryGlb file;
    write(file.path, session.seed());
    check_loaders_agree(row, file.path);

    // Each side frees its last result off the clock.
    keel::Model model;
    Assimp::Importer importer;
    const Runner ours{"keel", [&] { model = keel::load_model(file.path); }, [&] { model = {}; }};
    const Runner theirs{"assimp", [&] { importer.ReadFile(keel::to_utf8(file.path), 0); },
                        [&] { importer.FreeScene(); }};
    session.race(row, ours, {theirs}, {.notes = {{"first_frame_ms", first_frame_ms(file.path, reach)}}});
}

} // namespace

void race_model_loading(Session& session) {
    race_loading(session, "models/load/triangles", write_triangles_file, 4);
    race_loading(session, "models/load/nodes", write_nodes_file, 120);
}

} // namespace bench
