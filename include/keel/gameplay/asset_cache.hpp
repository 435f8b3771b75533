#pragma once

#include <keel/assets/model.hpp>

#include <any>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>

namespace keel {

namespace detail {

struct AssetLoad {
    std::shared_future<std::any> result;
    bool published = false;
};

} // namespace detail

/// Something that an AssetCache has loaded or is loading. Copies share it, and it outlives the cache.
template <class T>
class Asset {
public:
    /// Whether `get` would return, or throw, at once. It changes only between ticks.
    bool is_ready() const { return load_->published; }
    /// Waits if need be. Throws what the loader threw.
    const T& get() const { return std::any_cast<const T&>(load_->result.get()); }
    const T& operator*() const { return get(); }
    const T* operator->() const { return &get(); }

private:
    friend class AssetCache;
    explicit Asset(std::shared_ptr<const detail::AssetLoad> load) : load_(std::move(load)) {}

    std::shared_ptr<const detail::AssetLoad> load_;
};

/// Loads files on a background thread, in the order asked, and each only once.
/// A file is known by its type, its options and the place that its path leads to.
class AssetCache {
public:
    AssetCache();
    /// Waits for the file being read. The `get` of one that has not begun will throw.
    ~AssetCache();

    Asset<Model> model(const std::filesystem::path& path, const ModelOptions& options = {});
    Asset<Texture> texture(const std::filesystem::path& path, Sampling sampling = {});

    /// Any other kind, from a function of the path: `load("boom.ogg", keel::load_sound)`. It runs on another thread.
    /// To load one file in two ways that give one type, give each way its own `variant`.
    template <class Loader, class T = std::invoke_result_t<std::decay_t<Loader>&, const std::filesystem::path&>>
    Asset<T> load(const std::filesystem::path& path, const Loader& loader, std::string_view variant = {}) {
        const auto erased = [copy = loader](const std::filesystem::path& file) mutable { return std::any(copy(file)); };
        return Asset<T>(request(typeid(T), path, variant, erased));
    }

    /// The share (0..1) that is ready of the files asked for since the cache was last idle. 1 when it is idle.
    float progress() const;
    bool is_loading() const { return ready_count() < requested_count(); }

    /// Forgets the files that are ready, so that those no longer used are freed, and asking again reads them again.
    void forget();

    // Loads become ready only in `publish`, which `App` calls before each tick, so that a run can be repeated.

    size_t requested_count() const;
    size_t finished_count() const;
    size_t ready_count() const;
    /// Makes the first `count` loads ready, waiting for them if need be.
    void publish(size_t count);

private:
    using ErasedLoader = std::function<std::any(const std::filesystem::path&)>;
    std::shared_ptr<const detail::AssetLoad> request(const std::type_info& type, const std::filesystem::path& path,
                                                     std::string_view variant, ErasedLoader loader);

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace keel
