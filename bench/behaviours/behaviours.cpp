#include "cases.hpp"

#include <keel/gameplay/behaviours.hpp>
#include <keel/gameplay/steering.hpp>
#include <keel/math/random.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace bench {
namespace {

constexpr float tick_seconds = 1.0f / 60;
constexpr float chase_speed = 3;

struct Chaser : keel::Behaviour {
    keel::Node target;

    void update(keel::Node self, float dt) const {
        keel::chase(self, target.world_position(), {.speed = chase_speed}, dt);
    }
};

/// The game object of a hand-written framework: a virtual update that ends by building its world matrix.
struct GameObject {
    virtual ~GameObject() = default;
    virtual void update(float dt) = 0;

    keel::vec3 position{0};
    keel::mat4 world{1};
};

struct HandChaser final : GameObject {
    const keel::vec3* target = nullptr;

    void update(float dt) override {
        const keel::vec3 way = *target - position;
        const float distance = glm::length(way);
        if (distance == 0) return;
        position += way * std::min(1.0f, chase_speed * dt / distance);
        world = glm::mat4_cast(glm::quatLookAt(way / distance, keel::vec3(0, 1, 0)));
        world[3] = keel::vec4(position, 1);
    }
};

keel::vec3 quarry_at(int tick) {
    const float angle = static_cast<float>(tick) * 0.01f;
    return {std::cos(angle) * 3000, 20, std::sin(angle) * 3000};
}

void race_chasers(Session& session, const std::string& row, size_t count) {
    if (!session.wants(row)) return;
    keel::Scene scene;
    const keel::Node quarry = scene.add();
    keel::vec3 hand_quarry(0);
    std::vector<keel::Node> nodes;
    std::vector<std::unique_ptr<GameObject>> objects;
    keel::Random random(session.seed());
    for (size_t i = 0; i < count; ++i) {
        const keel::vec3 start{random.range(-500.0f, 500.0f), 0, random.range(-500.0f, 500.0f)};
        nodes.emplace_back(scene.add().set_local_position(start)).attach(Chaser{.target = quarry});
    }
    for (const keel::Node node : nodes) {
        auto chaser = std::make_unique<HandChaser>();
        chaser->position = node.local_position();
        chaser->target = &hand_quarry;
        objects.push_back(std::move(chaser));
    }

    const Runner ours{"keel", [&, tick = 0]() mutable {
                          quarry.set_local_position(quarry_at(tick++));
                          keel::update_behaviours(scene, tick_seconds);
                          scene.begin_tick();
                      }};
    const Runner hand{"hand", [&, tick = 0]() mutable {
                          hand_quarry = quarry_at(tick++);
                          for (const auto& object : objects) object->update(tick_seconds);
                      }};
    for (int tick = 0; tick < 5; ++tick) {
        ours.step();
        hand.step();
    }
    for (size_t i = 0; i < count; ++i) {
        const keel::mat4 error = nodes[i].world_matrix() - objects[i]->world;
        for (int column = 0; column < 4; ++column) {
            if (glm::length(error[column]) > 1e-3f)
                throw std::runtime_error(fmt::format("{}: chaser {} differs", row, i));
        }
    }
    session.race(row, ours, {hand}, {.also_one_thread = false});
}

} // namespace

void run_behaviours(Session& session) {
    race_chasers(session, "behaviours/chase/10k", 10'000);
    race_chasers(session, "behaviours/chase/100k", 100'000);
}

} // namespace bench
