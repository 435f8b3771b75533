#include <keel/gameplay/asset_cache.hpp>

#include <keel/core/files.hpp>

#include "core/fail.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>
#include <typeindex>

namespace keel {

struct AssetCache::State {
    using Key = std::tuple<std::type_index, std::filesystem::path, std::string>;

    struct Job {
        std::filesystem::path path;
        ErasedLoader loader;
        std::promise<std::any> result;
    };

    std::optional<Job> next_job() {
        std::unique_lock lock(mutex);
        wake.wait(lock, [this] { return closing || !jobs.empty(); });
        if (jobs.empty()) return std::nullopt;
        Job job = std::move(jobs.front());
        jobs.pop_front();
        return job;
    }

    void work() {
        while (std::optional<Job> job = next_job()) {
            try {
                if (closing) fail("{}: was not loaded, because its AssetCache ended first", to_utf8(job->path));
                job->result.set_value(job->loader(job->path));
            } catch (...) {
                job->result.set_exception(std::current_exception());
            }
            ++finished;
        }
    }

    // The caller's thread alone uses these.
    std::map<Key, std::shared_ptr<detail::AssetLoad>> known;
    std::deque<std::shared_ptr<detail::AssetLoad>> unpublished;
    size_t ready = 0;
    size_t ready_when_last_idle = 0;

    std::mutex mutex;
    std::condition_variable wake;
    std::deque<Job> jobs;
    std::atomic<bool> closing = false;
    std::atomic<size_t> finished = 0;
    std::thread worker;
};

namespace {

bool has_failed(const detail::AssetLoad& load) {
    try {
        load.result.get();
        return false;
    } catch (...) {
        return true;
    }
}

} // namespace

AssetCache::AssetCache() : state_(std::make_unique<State>()) {}

AssetCache::~AssetCache() {
    {
        const std::lock_guard lock(state_->mutex);
        state_->closing = true;
    }
    state_->wake.notify_one();
    if (state_->worker.joinable()) state_->worker.join();
}

Asset<Model> AssetCache::model(const std::filesystem::path& path, const ModelOptions& options) {
    const auto loader = [options](const std::filesystem::path& file) { return load_model(file, options); };
    return load(path, loader, fmt::format("{}", static_cast<int>(options.faces)));
}

Asset<Texture> AssetCache::texture(const std::filesystem::path& path, Sampling sampling) {
    const auto loader = [sampling](const std::filesystem::path& file) { return load_texture(file, sampling); };
    const auto [filter, wrap_u, wrap_v, mipmaps] = sampling;
    return load(path, loader,
                fmt::format("{} {} {} {}", static_cast<int>(filter), static_cast<int>(wrap_u), static_cast<int>(wrap_v),
                            mipmaps));
}

std::shared_ptr<const detail::AssetLoad> AssetCache::request(const std::type_info& type,
                                                             const std::filesystem::path& path,
                                                             std::string_view variant, ErasedLoader loader) {
    State& state = *state_;
    std::error_code unresolved;
    const std::filesystem::path place =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, unresolved), unresolved);
    std::shared_ptr<detail::AssetLoad>& load = state.known[{type, unresolved ? path : place, std::string(variant)}];
    // A file that failed may have been mended since.
    if (load && !(load->published && has_failed(*load))) return load;

    State::Job job{path, std::move(loader)};
    load = std::make_shared<detail::AssetLoad>(detail::AssetLoad{job.result.get_future().share()});
    if (state.unpublished.empty()) state.ready_when_last_idle = state.ready;
    state.unpublished.push_back(load);
    {
        const std::lock_guard lock(state.mutex);
        state.jobs.push_back(std::move(job));
    }
    state.wake.notify_one();
    if (!state.worker.joinable()) state.worker = std::thread([&state] { state.work(); });
    return load;
}

float AssetCache::progress() const {
    if (!is_loading()) return 1;
    const size_t before = state_->ready_when_last_idle;
    return static_cast<float>(ready_count() - before) / static_cast<float>(requested_count() - before);
}

void AssetCache::forget() {
    std::erase_if(state_->known, [](const auto& entry) { return entry.second->published; });
}

size_t AssetCache::requested_count() const {
    return state_->ready + state_->unpublished.size();
}

size_t AssetCache::finished_count() const {
    return std::max(state_->ready, state_->finished.load());
}

size_t AssetCache::ready_count() const {
    return state_->ready;
}

void AssetCache::publish(size_t count) {
    State& state = *state_;
    for (; state.ready < count && !state.unpublished.empty(); ++state.ready) {
        state.unpublished.front()->result.wait();
        state.unpublished.front()->published = true;
        state.unpublished.pop_front();
    }
}

} // namespace keel
