// Applies random operations to a scene and to a plain recursive model of one, and compares reads and draw lists.
#include <keel/assets/primitives.hpp>
#include <keel/core/parallel.hpp>
#include <keel/visibility/draw_list.hpp>

#include "scene/scene_data.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/simd_targets.hpp"

#include <map>
#include <random>

namespace keel::test {
namespace {

struct PlainNode {
    Node twin;
    PlainNode* parent = nullptr;
    std::vector<std::unique_ptr<PlainNode>> children{};
    Transform local{};
    std::optional<Transform> last_tick{}; ///< Nothing after a jump.
    bool hidden = false;

    mat4 world(float blend = 1) const {
        if (!parent) return mat4(1);
        const Transform from = last_tick.value_or(local);
        const quat near_side = glm::dot(from.rotation, local.rotation) < 0 ? -from.rotation : from.rotation;
        const Transform pose{glm::mix(from.position, local.position, blend),
                             glm::normalize(near_side * (1 - blend) + local.rotation * blend),
                             glm::mix(from.scale, local.scale, blend)};
        return parent->world(blend) * pose.matrix();
    }
    bool is_visible() const { return !hidden && (!parent || parent->is_visible()); }
    bool is_within(const PlainNode* top) const { return this == top || (parent && parent->is_within(top)); }
};

class RandomRun {
public:
    /// With `peeking`, it also reads single nodes between changes.
    RandomRun(unsigned seed, bool peeking) : engine_(seed), peeking_(peeking) {}

    /// Returns every matrix that was drawn.
    std::vector<mat4> run(int starting_nodes, int frames) {
        for (int i = 0; i < starting_nodes; ++i) create();
        for (int frame = 0; frame < frames && !::testing::Test::HasFailure(); ++frame) {
            if (below(4) != 0) begin_tick();
            const size_t changes = below(3) == 0 ? nodes_.size() : below(20);
            for (size_t i = 0; i < changes; ++i) move(pick());
            for (size_t i = below(12); i > 0; --i) change_something();
            check_draw_list(below(2) == 0 ? 1 : between(0, 1));
        }
        check_links();
        return drawn_;
    }

private:
    size_t below(size_t limit) { return engine_() % limit; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(10001)) / 10000; }
    vec3 vector(float low, float high) { return {between(low, high), between(low, high), between(low, high)}; }
    PlainNode& pick() { return *nodes_[below(nodes_.size())]; }

    PlainNode& adopt(PlainNode& parent, Node twin) {
        nodes_.push_back(parent.children.emplace_back(std::make_unique<PlainNode>(PlainNode{twin, &parent})).get());
        return *nodes_.back();
    }

    static std::unique_ptr<PlainNode> take_out(PlainNode& node) {
        auto& siblings = node.parent->children;
        const auto place = std::ranges::find(siblings, &node, &std::unique_ptr<PlainNode>::get);
        std::unique_ptr<PlainNode> taken = std::move(*place);
        siblings.erase(place);
        return taken;
    }

    void create() {
        const size_t kind = nodes_.empty() ? 0 : below(4);
        PlainNode& parent = kind == 0 ? root_ : kind == 1 ? pick() : *nodes_.back();
        move(adopt(parent, kind == 0 ? scene_.add(mesh_) : parent.twin.add(mesh_)));
    }

    void move(PlainNode& node) {
        const vec3 position = vector(-3, 3);
        const quat rotation = glm::normalize(quat(0.1f, vector(-1, 1)));
        switch (below(4)) {
            case 0:
                node.twin.set_local_position(node.local.position = position);
                break;
            case 1:
                node.twin.set_local_rotation(node.local.rotation = rotation);
                break;
            case 2:
                node.twin.set_local_pose(node.local.position = position, node.local.rotation = rotation);
                break;
            default:
                node.twin.set_local_scale(node.local.scale = vector(0.8f, 1.2f) * vec3(position.x > 2 ? -1 : 1, 1, 1));
        }
    }

    void copy_subtree(const PlainNode& original, PlainNode& parent, Node twin) {
        PlainNode& copy = adopt(parent, twin);
        copy.local = original.local;
        copy.hidden = original.hidden;
        const std::vector<Node> twins = twin.children();
        ASSERT_EQ(twins.size(), original.children.size());
        for (size_t i = 0; i < twins.size(); ++i) copy_subtree(*original.children[i], copy, twins[i]);
    }

    void reparent(PlainNode& node, PlainNode& parent) {
        if (parent.is_within(&node)) {
            EXPECT_ERROR(node.twin.set_parent(parent.twin), "descendants");
            return;
        }
        node.twin.set_parent(parent.twin, Keep::Local);
        if (node.parent != &parent) node.last_tick.reset();
        std::unique_ptr<PlainNode> taken = take_out(node);
        parent.children.push_back(std::move(taken));
        node.parent = &parent;
    }

    void destroy(PlainNode& node) {
        node.twin.destroy();
        std::erase_if(nodes_, [&](const PlainNode* other) { return other->is_within(&node); });
        take_out(node);
        create();
    }

    void change_something() {
        PlainNode& node = pick();
        switch (below(8)) {
            case 0:
                create();
                break;
            case 1:
                destroy(node);
                break;
            case 2:
                reparent(node, below(4) == 0 ? root_ : pick());
                break;
            case 3:
                copy_subtree(node, *node.parent, node.twin.clone());
                break;
            case 4:
                node.twin.set_visible(!(node.hidden = !node.hidden));
                break;
            case 5:
                node.twin.teleport();
                node.last_tick.reset();
                break;
            default:
                move(node);
        }
        const PlainNode& read = pick();
        if (!peeking_) return;
        EXPECT_TRUE(is_near(read.twin.drawn_matrix(0.5f), read.world(0.5f), tolerance));
        EXPECT_TRUE(is_near(read.twin.world_matrix(), read.world(), tolerance));
    }

    void begin_tick() {
        scene_.begin_tick();
        for (PlainNode* node : nodes_) node->last_tick = node->local;
    }

    void check_draw_list(float blend) {
        const View view = View::looking_at(vector(-9, 9), vector(-3, 3), {160, 90}, {.fov = 30_deg, .far_plane = 14});
        const bool occlusion = engine_() % 2 == 0;
        build_draw_list(scene_, view, list_, {.blend = blend, .occlusion = occlusion});
        std::map<uint32_t, mat4> listed;
        for (const auto& run : list_.instance_runs) {
            for (const Instance& instance : run) listed[instance.slot] = instance.world.matrix();
        }
        // Which of the hidden nodes occlusion finds depends on the shape of the tree.
        for (const auto& [slot, matrix] : listed) {
            if (!occlusion) drawn_.push_back(matrix);
        }

        const Frustum frustum = view.frustum();
        const Box box = mesh_.bounds();
        size_t shown = 0;
        size_t left_out = 0;
        for (const PlainNode* node : nodes_) {
            const mat4 world = node->world(blend);
            const auto found = listed.find(static_cast<uint32_t>(node->twin.id()));
            shown += node->is_visible();
            if (found == listed.end()) {
                left_out += node->is_visible() && frustum.may_see({box.min + 0.01f, box.max - 0.01f}, world);
                continue;
            }
            ASSERT_TRUE(node->is_visible() && frustum.may_see({box.min - 0.01f, box.max + 0.01f}, world));
            ASSERT_TRUE(is_near(found->second, world, tolerance));
        }
        EXPECT_LE(left_out, list_.stats.occlusion_culled);
        EXPECT_EQ(list_.stats.objects, shown);
        EXPECT_EQ(list_.stats.drawn, listed.size());
    }

    void check_links() {
        EXPECT_TRUE(scene_.data().nodes.is_consistent());
        EXPECT_EQ(scene_.node_count(), nodes_.size());
        for (const PlainNode* node : nodes_) {
            std::vector<Node> children;
            children.reserve(node->children.size());
            for (const auto& child : node->children) children.push_back(child->twin);
            ASSERT_EQ(node->twin.children(), children);
            ASSERT_EQ(node->twin.parent(), node->parent->twin);
        }
    }

    static constexpr float tolerance = 2e-3f;

    std::mt19937 engine_;
    bool peeking_;
    Mesh mesh_ = triangle({0, 0, 0}, {1, 0, 0.2f}, {0, 0.5f, 0.4f});
    Scene scene_;
    DrawList list_;
    PlainNode root_;
    std::vector<PlainNode*> nodes_;
    std::vector<mat4> drawn_;
};

void check_seed(unsigned seed, int nodes, int frames) {
    SCOPED_TRACE(seed);
    const auto run = [&](int threads, bool peeking) {
        const ThreadLimit limit(threads);
        return RandomRun(seed, peeking).run(nodes, frames);
    };
    const std::vector<mat4> drawn = run(1, true);
    EXPECT_GT(drawn.size(), static_cast<size_t>(frames));
    // Neither threads nor looking may change a bit.
    EXPECT_TRUE(drawn == run(2, true));
    EXPECT_TRUE(drawn == run(2, false));
}

TEST(SceneProperty, SmallScenesThroughManyFrames) {
    on_every_simd_target([] {
        check_seed(1, 12, 400);
        check_seed(2, 80, 60);
    });
}

TEST(SceneProperty, ScenesLargeEnoughForThreads) {
    on_every_simd_target([] { check_seed(3, 4500, 5); });
}

TEST(SceneProperty, ASingleReadHasTheBitsOfTheBatch) {
    on_every_simd_target([] {
        Scene scene;
        std::vector<Node> tips;
        for (int i = 0; i < 100; ++i) {
            const auto amount = static_cast<float>(i);
            const Transform pose{{amount, 0.1f, 0.7f}, to_rotation({degrees(amount), 20_deg, 3_deg}), {1.1f, 0.3f, 2}};
            tips.push_back(scene.add().set_local_transform(pose).add().set_local_transform(pose));
        }
        std::vector<mat4> singly;
        singly.reserve(tips.size());
        for (const Node tip : tips) singly.push_back(tip.world_matrix());
        scene.begin_tick();
        for (size_t i = 0; i < tips.size(); ++i) ASSERT_EQ(tips[i].world_matrix(), singly[i]);
    });
}

} // namespace
} // namespace keel::test
