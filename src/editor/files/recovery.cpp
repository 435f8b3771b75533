#include "editor/files/recovery.hpp"

#include <keel/level/level_file.hpp>

#include "core/stopwatch.hpp"
#include "gameplay/fields/component_types.hpp"
#include "level/level_store.hpp"
#include "level/scene_copy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace keel {
namespace {

void write_recovery(const Scene& scene, const std::filesystem::path& level) {
    std::error_code ignored;
    std::filesystem::create_directories(level.parent_path(), ignored);
    save_level(scene, recovery_path(level));
}

} // namespace

std::filesystem::path recovery_path(const std::filesystem::path& level) {
    return std::filesystem::path(level).concat(".recovery");
}

bool has_recovery(const std::filesystem::path& level) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(recovery_path(level), ignored);
}

void remove_recovery(const std::filesystem::path& level) {
    std::error_code ignored;
    if (std::filesystem::remove(recovery_path(level), ignored)) remove_unused_bulk(level);
}

std::string recovery_age(const std::filesystem::path& level) {
    using namespace std::chrono;
    constexpr std::array<std::pair<const char*, seconds>, 3> units{
        {{"day", days(1)}, {"hour", hours(1)}, {"minute", minutes(1)}}};
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(recovery_path(level), error);
    if (error) return "some time ago";
    const auto age = duration_cast<seconds>(std::filesystem::file_time_type::clock::now() - written);
    for (const auto& [name, length] : units) {
        if (const auto count = age / length; count > 0)
            return fmt::format("{} {}{} ago", count, name, count > 1 ? "s" : "");
    }
    return "less than a minute ago";
}

bool is_newer_than_recovery(const std::filesystem::path& level) {
    std::error_code ignored;
    return std::filesystem::last_write_time(level, ignored) >
           std::filesystem::last_write_time(recovery_path(level), ignored);
}

bool is_level_name_taken(const std::filesystem::path& level) {
    std::error_code ignored;
    return std::filesystem::exists(level, ignored) || has_recovery(level);
}

std::unique_ptr<Scene> copy_to_save(const Scene& level) {
    auto copy = std::make_unique<Scene>();
    copy_declarations(level, *copy);
    copy_level(level, *copy);
    return copy;
}

void Autosave::update(const Document& document, float seconds) {
    if (writing_ && writing_->outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready) finish();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    const bool is_behind = document.is_modified() && written_state_ != document.history.state();
    waited_ = is_behind || document.history.is_open() ? waited_ + seconds : 0;
    if (document.history.is_open() || writing_) return;
    if (!document.is_modified()) discard();
    if (is_behind && waited_ >= wait_) start_writing(document);
}

void Autosave::start_writing(const Document& document) {
    constexpr double largest_share_of_time = 0.02;
    constexpr double milliseconds_a_second = 1000;
    waited_ = 0;
    Stopwatch stopwatch;
    auto started = std::make_unique<Writing>(Writing{document.history.state(), copy_to_save(document.scene)});
    started->outcome = std::async(std::launch::async, write_recovery, std::cref(*started->copy), level_);
    writing_ = std::move(started);
    const double cost = stopwatch.lap_ms() / milliseconds_a_second;
    wait_ = std::max(shortest_wait, static_cast<float>(cost / largest_share_of_time));
}

void Autosave::finish() {
    const std::unique_ptr<Writing> ending = std::move(writing_);
    if (!ending) return;
    try {
        ending->outcome.get();
        written_state_ = ending->state;
    } catch (...) {
        failure_ = std::current_exception();
    }
}

void Autosave::write(const Document& document) {
    finish();
    if (written_state_ == document.history.state() && has_recovery(level_)) return;
    waited_ = 0;
    write_recovery(document.scene, level_);
    adopt(document);
}

void Autosave::discard() {
    finish();
    if (std::exchange(written_state_, std::nullopt)) remove_recovery(level_);
}

} // namespace keel
