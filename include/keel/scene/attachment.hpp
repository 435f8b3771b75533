#pragma once

#include <concepts>
#include <memory>
#include <type_traits>
#include <utility>

namespace keel {

class Node;

/// Derive a struct from this and attach it to a node, and it is run. Give it whichever of these it needs:
///
///     void start(Node self);             // once, just before its first update
///     void update(Node self, float dt);  // every tick, in the order that behaviours were attached
///     void draw(Node self, float blend); // before every frame that is drawn, while the node is visible
///     void destroy(Node self);           // if it has started: when it is detached, or just before its node goes
///
/// It stays an aggregate, so `node.attach(Chaser{.speed = 3})` works, and `Node::clone` copies it.
struct Behaviour {};

namespace detail {

/// A value of any type that rides on a node.
class Attachment {
public:
    virtual ~Attachment() = default;
    /// Null for a type that cannot be copied.
    virtual std::unique_ptr<Attachment> copy() const = 0;

    virtual bool is_behaviour() const = 0;
    virtual void start(const Node& self) = 0;
    virtual void update(const Node& self, float dt) = 0;
    virtual void draw(const Node& self, float blend) = 0;
    virtual void destroy(const Node& self) = 0;

    enum class Stage { Waiting, Running, Ended };
    /// Of a behaviour.
    Stage stage = Stage::Waiting;
};

template <class T>
class Attached final : public Attachment {
    static constexpr bool runs = std::derived_from<T, Behaviour>;
    static_assert(
        runs || !requires(T& plain, const Node& self) { plain.update(self, 0.0f); },
        "This update(Node, float) would never run. Derive the struct from keel::Behaviour.");
    static_assert(
        !runs || requires { &T::update; } || !requires { &T::Update; },
        "This Update would never run. The hook is spelt update.");

public:
    explicit Attached(T initial) : value(std::move(initial)) {}

    std::unique_ptr<Attachment> copy() const override {
        if constexpr (std::is_copy_constructible_v<T>) {
            return std::make_unique<Attached>(value);
        } else {
            return nullptr;
        }
    }

    // A hook is found by its name alone, so that wrong parameters fail to compile rather than never being called.

    bool is_behaviour() const override { return runs; }
    void start([[maybe_unused]] const Node& self) override {
        if constexpr (runs && requires { &T::start; }) value.start(self);
    }
    void update([[maybe_unused]] const Node& self, [[maybe_unused]] float dt) override {
        if constexpr (runs && requires { &T::update; }) value.update(self, dt);
    }
    void draw([[maybe_unused]] const Node& self, [[maybe_unused]] float blend) override {
        if constexpr (runs && requires { &T::draw; }) value.draw(self, blend);
    }
    void destroy([[maybe_unused]] const Node& self) override {
        if constexpr (runs && requires { &T::destroy; }) value.destroy(self);
    }

    T value;
};

} // namespace detail
} // namespace keel
