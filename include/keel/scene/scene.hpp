#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/environment.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/node.hpp>
#include <keel/scene/query.hpp>

#include <limits>

namespace keel {

class Audio;
class Painter;
class View;

/// The most nodes that a scene holds.
inline constexpr size_t max_nodes = size_t{1} << 26;

/// A world of nodes. Use it from one thread at a time, even to read; it spreads its own heavy work over the cores.
class Scene {
public:
    Scene();
    ~Scene();
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    // Each `add` makes a top node at the origin. See `Node::add`.

    Node add(std::string_view name = {}) { return root().add(name); }
    Node add(const Mesh& mesh, const Material& material = {}) { return root().add(mesh, material); }
    Node add(const Model& model) { return root().add(model); }
    Node add(const Terrain& terrain) { return root().add(terrain); }
    Node add(const DirectionalLight& light) { return root().add(light); }
    Node add(const PointLight& light) { return root().add(light); }
    Node add(const SpotLight& light) { return root().add(light); }
    Node add(const Water& water) { return root().add(water); }
    Node add(const Emitter& emitter) { return root().add(emitter); }
    Node add(const Decal& decal) { return root().add(decal); }
    Node add(const Sprite& sprite) { return root().add(sprite); }
    Node add_copy(Node original) { return root().add_copy(original); }
    Node spawn(std::string_view prototype) { return root().spawn(prototype); }

    /// A second scene, never drawn or run, whose named top nodes are what `spawn` copies.
    Scene& prototypes();

    size_t node_count() const;
    /// The nodes with no parent, in the order they were added.
    std::vector<Node> top_nodes() const;

    /// A node by its name, at any depth, or by a path of names such as "ship/turret/gun", in which each is the parent
    /// of the next. Of several matches, the one that was given its name first.
    std::optional<Node> find(std::string_view name_or_path) const { return root().find(name_or_path); }
    /// The same, for one that must be there: it throws if it is not.
    Node at(std::string_view name_or_path) const { return root().at(name_or_path); }
    /// Every node with this name or tag, in the order they were given it.
    std::vector<Node> find_all(std::string_view name) const;
    std::vector<Node> tagged(std::string_view tag) const;

    /// Calls `visit(node, value)` for each attached T, oldest first. It may add and destroy nodes: values attached
    /// meanwhile wait for the next call, and those removed meanwhile are skipped but stay in memory until it ends.
    template <class T, class Visit>
    void each(Visit&& visit) const {
        each_erased(typeid(T), [&](Node node, detail::Attachment& value) { visit(node, Node::value_of<T>(value)); });
    }

    /// Immediate drawing in the world, and on the screen in pixels from the top left corner.
    /// What is drawn in a tick shows until the next tick, and what is drawn for a frame shows in that frame alone.
    Painter& draw() const;
    Painter& hud() const;
    /// Sound effects and music.
    Audio& audio() const;

    /// The scene's one value of this type, default-constructed when first asked for. It belongs to no node.
    template <class T>
    T& shared() const {
        T* found = root().try_get<T>();
        return found ? *found : root().attach(T());
    }

    Environment& environment();
    const Environment& environment() const;

    /// The height in the world of the highest visible terrain at (x, z). Nothing where there is none.
    std::optional<float> ground_height(float x, float z) const;
    /// Of that same ground, in the world. The normal points up, and level ground has a slope of 0.
    std::optional<vec3> ground_normal(float x, float z) const;
    std::optional<Angle> ground_slope(float x, float z) const;
    /// Whether no visible terrain lies between two points in the world. See `Terrain::line_of_sight`.
    bool ground_line_of_sight(vec3 from, vec3 to) const;
    /// Where a ray in the world first meets a visible terrain.
    std::optional<SurfaceHit> raycast_ground(const Ray& ray,
                                             float max_distance = std::numeric_limits<float>::infinity()) const;

    // Queries, in the world. They see the triangles of visible meshes and terrains, from either side and at full
    // detail, where they are now. An argument that is not finite throws.

    /// The first surface along the ray.
    std::optional<Hit> raycast(const Ray& ray, const Query& query = {}) const;
    /// The first surface that `view` shows at a pixel, between its near and far planes.
    std::optional<Hit> pick(const View& view, vec2 pixel, const Query& query = {}) const;
    /// Whether no surface lies between two points.
    bool line_of_sight(vec3 from, vec3 to, const Query& query = {}) const;
    /// The same between two nodes' positions. Neither's subtree is in the way.
    bool line_of_sight(Node from, Node to, const Query& query = {}) const;
    /// The first surface that the sphere touches as it moves by `motion`. The distance is how far it got.
    std::optional<Hit> sweep(const Sphere& sphere, vec3 motion, const Query& query = {}) const;
    /// The nodes that have some surface within the shape, or a closed, outward-facing mesh around it. Each comes once,
    /// in an order that depends only on the scene.
    std::vector<Node> overlap(const Sphere& sphere, const Query& query = {}) const;
    std::vector<Node> overlap(const Box& box, const Query& query = {}) const;
    std::vector<Node> overlap(const ViewCone& cone, const Query& query = {}) const;
    /// The nearest point of each of the `count` nodes whose surfaces are nearest, nearest first.
    std::vector<Hit> nearest(vec3 point, size_t count, const Query& query = {}) const;

    /// Makes the present poses the ones that drawing blends from. `App` calls it before each tick.
    void begin_tick();
    /// Ends the drawing of the last frame, and starts another's. `App` calls it before each draw callback.
    void begin_frame();

    /// The storage, for Keel's own modules.
    SceneData& data() const { return *data_; }

private:
    Node root() const;
    void each_erased(const std::type_info& type, FunctionRef<void(Node, detail::Attachment&)> visit) const;

    std::unique_ptr<SceneData> data_;
};

} // namespace keel
