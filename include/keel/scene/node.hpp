#pragma once

#include <keel/assets/material.hpp>
#include <keel/assets/mesh.hpp>
#include <keel/math/rotation.hpp>
#include <keel/math/transform.hpp>
#include <keel/scene/attachment.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

namespace keel {

class Scene;
class Terrain;
struct ClipOptions;
struct Decal;
struct DirectionalLight;
struct Emitter;
struct Model;
struct PointLight;
struct SceneData;
struct SpotLight;
struct Sprite;
struct Water;

/// Which pose a node keeps when it changes parent.
enum class Keep { Local, World };

/// A handle to one node of a scene: cheap to copy, and good until the node is destroyed or the scene ends.
/// Using one whose node is gone throws, as does giving it a NaN or an infinity; the scene is then unchanged.
/// Setters return the handle, so that they chain. Like a pointer, a const handle can still change its node.
class Node {
public:
    /// No node.
    Node() = default;

    bool exists() const;
    explicit operator bool() const { return exists(); }
    bool operator==(const Node&) const = default;
    /// Unique within the scene, and never given to another node.
    uint64_t id() const { return uint64_t{generation_} << 32 | slot_; }
    Scene& scene() const;

    // Children. Each `add` makes one, last in order, at this node's origin.

    Node add(std::string_view name = {}) const;
    Node add(const Mesh& mesh, const Material& material = {}) const;
    /// One node with the model's name, and the model's nodes under it.
    Node add(const Model& model) const;
    Node add(const Terrain& terrain) const;
    Node add(const DirectionalLight& light) const;
    Node add(const PointLight& light) const;
    Node add(const SpotLight& light) const;
    Node add(const Water& water) const;
    Node add(const Emitter& emitter) const;
    Node add(const Decal& decal) const;
    Node add(const Sprite& sprite) const;
    /// A copy of a subtree of this scene or another, as `clone` makes it.
    Node add_copy(Node original) const;
    /// A copy of the prototype with this name. See `Scene::prototypes`.
    Node spawn(std::string_view prototype) const;

    // Hierarchy

    /// No node, for one at the top.
    Node parent() const;
    /// In the order they were added.
    std::vector<Node> children() const;
    /// Makes this the last child of `parent`, or a top node if `parent` is `Node()`.
    /// Returns false if the world pose could not be kept exactly, because it would need shear in the local one.
    bool set_parent(Node parent, Keep keep = Keep::World) const;
    /// Moves this just before one of its siblings, or to the end for `Node()`. Throws for a node of another parent.
    Node place_before(Node sibling) const;
    /// No node, for the last.
    Node next_sibling() const;
    /// A copy of the subtree, with its names, tags and attachments, under the same parent.
    Node clone() const;
    /// Destroys the subtree.
    void destroy() const;

    /// Hiding a node hides its subtree. Hidden nodes still move.
    Node set_visible(bool visible) const;
    /// Whether neither this node nor any above it is hidden.
    bool is_visible() const;

    /// Puts the node in a layer from 0 to 31, by which queries choose what they see. Descendants that were given no
    /// layer of their own follow it. A top node starts in layer 0.
    Node set_layer(int layer) const;
    int layer() const;

    // Names and tags

    std::string name() const;
    Node set_name(std::string_view name) const;
    /// A descendant by name, or by a path of names from here, such as "turret/gun". See `Scene::find`.
    std::optional<Node> find(std::string_view name_or_path) const;
    /// The same, for one that must be there: it throws if it is not.
    Node at(std::string_view name_or_path) const;
    Node add_tag(std::string_view tag) const;
    Node remove_tag(std::string_view tag) const;
    bool has_tag(std::string_view tag) const;
    std::vector<std::string> tags() const;

    // The pose in the parent's space

    vec3 local_position() const;
    quat local_rotation() const;
    vec3 local_scale() const;
    Transform local_transform() const;
    Node set_local_position(const vec3& position) const;
    /// The quaternion is normalised; a zero one throws.
    Node set_local_rotation(const quat& rotation) const;
    Node set_local_rotation(const YawPitchRoll& angles) const;
    Node set_local_pose(const vec3& position, const quat& rotation) const;
    Node set_local_scale(const vec3& scale) const;
    Node set_local_scale(float scale) const;
    Node set_local_transform(const Transform& transform) const;

    // The pose in the world, always up to date. The setters throw under a parent whose scale is zero.

    mat4 world_matrix() const;
    vec3 world_position() const;
    /// The rotation whose -Z is `forward()` and whose +Y is nearest to `up()`.
    quat world_rotation() const;
    Node set_world_position(const vec3& position) const;
    Node set_world_rotation(const quat& rotation) const;
    /// Returns false if the matrix could not be matched exactly, because it would need shear in the local pose.
    bool set_world_matrix(const mat4& matrix) const;

    /// The node's -Z, +X and +Y as unit vectors in the world.
    vec3 forward() const;
    vec3 right() const;
    vec3 up() const;
    /// A point from the node's space to the world's, and back.
    vec3 to_world(const vec3& local_point) const;
    vec3 to_local(const vec3& world_point) const;

    // Moving

    /// By an offset in the world.
    Node move(const vec3& offset) const;
    /// Along `forward()`, in metres.
    Node advance(float distance) const;
    /// About the parent's +Y. Positive turns left.
    Node turn(Angle yaw) const;
    /// About one of the node's own axes.
    Node rotate(const vec3& axis, Angle angle) const;
    /// Points `forward()` at a point in the world, under any parent. At the node's own position, does nothing.
    Node look_at(const vec3& target, const vec3& up = {0, 1, 0}) const;

    // In 2D: the world's XY plane, where heading zero is along the node's +Y and positive turns are counter-clockwise.
    // Z stays as it is.

    vec2 position_2d() const { return {world_position()}; }
    Node set_position_2d(const vec2& position) const;
    Node move_2d(const vec2& offset) const { return move(vec3(offset, 0)); }
    /// Within -180..180 degrees.
    Angle heading_2d() const;
    Node set_heading_2d(Angle heading) const;
    /// About the parent's +Z.
    Node turn_2d(Angle angle) const;
    /// The unit vector along the heading.
    vec2 forward_2d() const;
    Node advance_2d(float distance) const { return move_2d(forward_2d() * distance); }
    /// At the node's own position, does nothing.
    Node look_at_2d(const vec2& target) const;

    /// Makes this tick's change of local pose a jump, which drawing does not smooth over.
    Node teleport() const;
    /// The world matrix as drawn, `blend` of the way (0..1) from the last tick's pose to this one's.
    mat4 drawn_matrix(float blend) const;

    // What it shows

    Mesh mesh() const;
    Material material() const;
    Node set_mesh(const Mesh& mesh) const;
    Node set_material(const Material& material) const;
    /// Multiplies the colour of the subtree's meshes, which stay instanced. A descendant's own tint replaces it.
    Node set_tint(Color tint) const;
    Color tint() const;
    /// Plays a clip of the model that was added as this node. See <keel/scene/animator.hpp>.
    Node play(std::string_view clip) const;
    Node play(std::string_view clip, const ClipOptions& options) const;
    /// A box in the world around the meshes and terrains of the subtree. Empty if there are none.
    Box world_bounds() const;

    // Attachments: at most one value of each type, Keel's (Terrain, Sprite, Lens...) or your own, such as a Behaviour.
    // A reference to one is good until it is replaced or detached, or the node is destroyed.

    template <class T>
    T& attach(T value) const {
        return value_of<T>(attach_erased(typeid(T), std::make_unique<detail::Attached<T>>(std::move(value))));
    }
    /// Null if there is none.
    template <class T>
    T* try_get() const {
        detail::Attachment* found = find_attachment(typeid(T));
        return found ? &value_of<T>(*found) : nullptr;
    }
    /// Throws if there is none.
    template <class T>
    T& get() const {
        return value_of<T>(require_attachment(typeid(T)));
    }
    template <class T>
    void detach() const {
        detach_erased(typeid(T));
    }

private:
    friend struct SceneData;
    friend class Scene;

    Node(SceneData* data, uint32_t slot, uint32_t generation) : data_(data), slot_(slot), generation_(generation) {}

    template <class T>
    Node add_carrying(const T& value) const {
        const Node child = add();
        child.attach(value);
        return child;
    }
    template <class T>
    static T& value_of(detail::Attachment& attachment) {
        return static_cast<detail::Attached<T>&>(attachment).value;
    }
    detail::Attachment& attach_erased(const std::type_info& type, std::unique_ptr<detail::Attachment> value) const;
    detail::Attachment* find_attachment(const std::type_info& type) const;
    detail::Attachment& require_attachment(const std::type_info& type) const;
    void detach_erased(const std::type_info& type) const;

    SceneData* data_ = nullptr;
    uint32_t slot_ = 0;
    uint32_t generation_ = 0;
};

} // namespace keel
