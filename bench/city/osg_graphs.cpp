#include "city/osg_graphs.hpp"

#include <keel/assets/primitives.hpp>

#include <glm/gtc/type_ptr.hpp>
#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osg/OcclusionQueryNode>

#include <functional>
#include <span>

namespace bench {
namespace {

using OsgNode = osg::ref_ptr<osg::Node>;
using Poses = std::span<const keel::Transform>;

/// Copies of meshes in one buffer.
class MergedGeometry {
public:
    MergedGeometry& add(const keel::Mesh& mesh, Poses poses, keel::Color color) {
        const keel::MeshData& data = *mesh.data();
        for (const keel::Transform& pose : poses) {
            for (const uint32_t index : data.indices) indices_->push_back(GLushort(positions_->size() + index));
            for (size_t i = 0; i < data.positions.size(); ++i) {
                const keel::vec3 position = pose.position + pose.rotation * (pose.scale * data.positions[i]);
                const keel::vec3 normal = pose.rotation * data.normals[i];
                positions_->push_back({position.x, position.y, position.z});
                normals_->push_back({normal.x, normal.y, normal.z});
                colors_->push_back({color.r, color.g, color.b});
            }
        }
        return *this;
    }

    OsgNode finish() const {
        const osg::ref_ptr<osg::Geometry> geometry = new osg::Geometry;
        geometry->setUseDisplayList(true); // On Mesa, quicker than buffer objects.
        geometry->setVertexArray(positions_);
        geometry->setNormalArray(normals_, osg::Array::BIND_PER_VERTEX);
        geometry->setColorArray(colors_, osg::Array::BIND_PER_VERTEX);
        geometry->addPrimitiveSet(indices_);
        return geometry;
    }

private:
    osg::ref_ptr<osg::Vec3Array> positions_ = new osg::Vec3Array;
    osg::ref_ptr<osg::Vec3Array> normals_ = new osg::Vec3Array;
    osg::ref_ptr<osg::Vec3Array> colors_ = new osg::Vec3Array;
    osg::ref_ptr<osg::DrawElementsUShort> indices_ = new osg::DrawElementsUShort(GL_TRIANGLES);
};

OsgNode under_query(const OsgNode& child) {
    const osg::ref_ptr<osg::OcclusionQueryNode> query = new osg::OcclusionQueryNode;
    query->setVisibilityThreshold(0);
    query->setQueryFrameCount(1);
    query->addChild(child);
    return query;
}

OsgNode shape_at_origin(const keel::Mesh& mesh, keel::Color color) {
    const keel::Transform origin;
    return MergedGeometry().add(mesh, {&origin, 1}, color).finish();
}

/// A drawable searches its list of parents to drop one, so only these nodes share theirs.
void add_box_nodes(osg::Group& group, const keel::Mesh& box, Poses poses, keel::Color color) {
    const OsgNode shape = shape_at_origin(box, color);
    for (const keel::Transform& pose : poses) {
        auto* node = new osg::MatrixTransform(osg::Matrix(glm::value_ptr(pose.matrix())));
        node->addChild(shape);
        group.addChild(node);
    }
}

using BlockMaker = std::function<OsgNode(size_t block)>;

OsgNode block_quadtree(const BlockMaker& make_block, const std::set<int>& queried_sides, keel::ivec2 corner = {0, 0},
                       int side = city::blocks_per_side) {
    if (side == 1) return make_block(size_t(corner.y) * city::blocks_per_side + size_t(corner.x));
    const osg::ref_ptr<osg::Group> group = new osg::Group;
    for (const keel::ivec2 quarter : {keel::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        group->addChild(block_quadtree(make_block, queried_sides, corner + quarter * (side / 2), side / 2));
    }
    return queried_sides.contains(side) ? under_query(group) : OsgNode(group);
}

} // namespace

osg::ref_ptr<osg::Node> make_osg_city_graph(const CityWorkload& workload, const OsgCityLayout& layout) {
    std::vector<std::vector<keel::Transform>> props(workload.buildings.size());
    for (const keel::Transform& prop : workload.props) props[city::block_of(prop.position)].push_back(prop);
    const keel::Mesh box = keel::box();
    const auto building = [&](size_t block) { return Poses(workload.buildings).subspan(block, 1); };
    const auto with_building = [&](size_t block) {
        return MergedGeometry().add(box, building(block), city::building_color);
    };
    const auto with_props = [&](MergedGeometry geometry, size_t block) {
        return geometry.add(box, props[block], city::prop_color).finish();
    };
    const auto separate_nodes = [&](size_t block) {
        const osg::ref_ptr<osg::Group> group = new osg::Group;
        add_box_nodes(*group, box, building(block), city::building_color);
        add_box_nodes(*group, box, props[block], city::prop_color);
        return OsgNode(group);
    };

    const osg::ref_ptr<osg::Group> root = new osg::Group;
    const auto draw_next = [&](const OsgNode& node) {
        node->getOrCreateStateSet()->setRenderBinDetails(int(root->getNumChildren()), "SORT_FRONT_TO_BACK");
        root->addChild(node);
    };
    if (layout.has_queries()) {
        draw_next(block_quadtree([&](size_t block) { return with_building(block).finish(); }, layout.building_queries));
        draw_next(block_quadtree([&](size_t block) { return with_props({}, block); }, layout.prop_queries));
    } else if (layout.merged) {
        draw_next(block_quadtree([&](size_t block) { return with_props(with_building(block), block); }, {}));
    } else {
        draw_next(block_quadtree(separate_nodes, {}));
    }
    draw_next(shape_at_origin(keel::plane(keel::vec2(city::side)), city::ground_color));
    return root;
}

} // namespace bench
