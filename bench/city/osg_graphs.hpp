#pragma once

#include "city/workload.hpp"

#include <osg/Node>

#include <set>

namespace bench {

/// How the city's quadtree of blocks is arranged.
struct OsgCityLayout {
    /// Otherwise each object is a node.
    bool merged = false;
    /// The sides, in blocks, of the squares that are under an occlusion query. With any, buildings and props are in
    /// separate trees, because the low box around props takes few pixels to test.
    std::set<int> prop_queries{};
    std::set<int> building_queries{};

    bool has_queries() const { return !prop_queries.empty() || !building_queries.empty(); }
};

/// The city's geometry, with normals and linear vertex colours. It is drawn from front to back, and the ground last.
osg::ref_ptr<osg::Node> make_osg_city_graph(const CityWorkload& workload, const OsgCityLayout& layout);

} // namespace bench
