// One transform node a part, with a shared box directly under it and no Geode between: the fewest objects to write.
#include "levels/osg_level.hpp"

#include <keel/assets/primitives.hpp>

#include <glm/gtc/type_ptr.hpp>
#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osg/PositionAttitudeTransform>
#include <osgDB/ReadFile>
#include <osgDB/WriteFile>

namespace bench {
namespace {

osg::Geometry* make_osg_box() {
    const keel::Mesh box = keel::box();
    const auto array_of = [](const auto& vectors) {
        auto* const array = new osg::Vec3Array;
        for (const keel::vec3& vector : vectors) array->push_back({vector.x, vector.y, vector.z});
        return array;
    };
    auto* const geometry = new osg::Geometry;
    geometry->setVertexArray(array_of(box.data()->positions));
    const auto& indices = box.data()->indices;
    geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, indices.begin(), indices.end()));
    return geometry;
}

osg::Transform* make_osg_transform(const keel::Transform& pose, OsgPose kind) {
    if (kind == OsgPose::Matrix) return new osg::MatrixTransform(osg::Matrix(glm::value_ptr(pose.matrix())));
    auto* const transform = new osg::PositionAttitudeTransform;
    transform->setPosition({pose.position.x, pose.position.y, pose.position.z});
    transform->setAttitude({pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w});
    transform->setScale({pose.scale.x, pose.scale.y, pose.scale.z});
    return transform;
}

void list_osg_parts(const osg::Group& group, const osg::Matrix& above, std::vector<LoadedPart>& parts) {
    for (unsigned i = 0; i < group.getNumChildren(); ++i) {
        const osg::Transform* const part = group.getChild(i)->asTransform();
        if (!part) continue;
        osg::Matrix world = above;
        part->computeLocalToWorldMatrix(world, nullptr);
        const unsigned corners = part->getChild(0)->asGeometry()->getPrimitiveSet(0)->getNumIndices();
        parts.push_back({part->getName(), glm::make_mat4(osg::Matrixf(world).ptr()), corners / 3});
        list_osg_parts(*part, world, parts);
    }
}

} // namespace

struct OsgLevel::Graphs {
    osg::ref_ptr<osg::Group> built = new osg::Group;
    osg::ref_ptr<osg::Node> loaded;
};

OsgLevel::OsgLevel(const std::vector<NamedShip>& ships, OsgPose pose, const std::filesystem::path& file)
    : graphs_(std::make_unique<Graphs>()), file_(file.string()) {
    // A drawable lists its parents and searches that list to drop one, so only so many share it.
    constexpr size_t ships_per_box = 1024;
    osg::ref_ptr<osg::Geometry> box;
    for (size_t index = 0; index < ships.size(); ++index) {
        if (index % ships_per_box == 0) box = make_osg_box();
        osg::Group* parent = graphs_->built;
        for (const NamedPart& part : ships[index]) {
            osg::Transform* const transform = make_osg_transform(part.pose, pose);
            transform->setName(part.name);
            transform->addChild(box);
            parent->addChild(transform);
            parent = transform;
        }
    }
}

OsgLevel::~OsgLevel() = default;

void OsgLevel::save() const {
    if (!osgDB::writeNodeFile(*graphs_->built, file_)) throw std::runtime_error("osg could not write " + file_);
}

void OsgLevel::load() {
    graphs_->loaded = osgDB::readRefNodeFile(file_);
    if (!graphs_->loaded) throw std::runtime_error("osg could not read " + file_);
}

void OsgLevel::unload() {
    graphs_->loaded = nullptr;
}

std::vector<LoadedPart> OsgLevel::loaded_parts() const {
    std::vector<LoadedPart> parts;
    list_osg_parts(*graphs_->loaded->asGroup(), {}, parts);
    return parts;
}

} // namespace bench
