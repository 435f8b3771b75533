#pragma once

#include "staging.hpp"

#include <keel/app/app.hpp>

#include <memory>

namespace keel::cli {

/// How `keel view` lets one look around an exhibit.
class Tour {
public:
    virtual ~Tour() = default;

    /// Takes a tick's input, and returns the hints that explain the controls.
    virtual std::vector<std::string> update() = 0;
};

/// Flies over a landscape.
std::unique_ptr<Tour> begin_flight(App& app, const Box& bounds);

/// Orbits a model, and plays its clips.
std::unique_ptr<Tour> begin_orbit(App& app, const Staged& staged);

} // namespace keel::cli
