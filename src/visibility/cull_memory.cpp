#include "visibility/cull_memory.hpp"

namespace keel {

CullMemory::CullMemory() = default;

CullMemory::CullMemory(const CullMemory& /*other*/) {}

CullMemory& CullMemory::operator=(const CullMemory& other) {
    if (this != &other) state_.reset();
    return *this;
}

CullMemory::~CullMemory() = default;

CullMemory::State& CullMemory::state() {
    if (!state_) state_ = std::make_unique<State>();
    return *state_;
}

} // namespace keel
