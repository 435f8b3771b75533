#pragma once

namespace keel {

/// A container from its last element to its first. Clang 14 cannot compile libstdc++'s views, nor any algorithm of
/// std::ranges that returns a subrange.
template <class Container>
auto reversed(Container& container) {
    struct Range {
        Container& all;

        auto begin() const { return all.rbegin(); }
        auto end() const { return all.rend(); }
    };
    return Range{container};
}

} // namespace keel
