#include "models/pose.hpp"

#include "ogre_log.hpp"

#include <OgreAnimation.h>
#include <OgreAnimationState.h>
#include <OgreBone.h>
#include <OgreKeyFrame.h>
#include <OgreRoot.h>
#include <OgreSkeletonInstance.h>
#include <OgreSkeletonManager.h>

#include <deque>

namespace bench {
namespace {

/// OGRE's keys are offsets from the binding pose, in which these bones are not turned.
/// Its default interpolation of rotations is linear, which is cheaper than the spherical one that Keel does.
void add_ogre_clip(Ogre::Skeleton& skeleton, const keel::Clip& clip) {
    Ogre::Animation& animation = *skeleton.createAnimation(clip.name(), clip.duration());
    for (unsigned short joint = 0; joint < skeleton.getNumBones(); ++joint) {
        Ogre::Bone* const bone = skeleton.getBone(joint);
        Ogre::NodeAnimationTrack& track = *animation.createNodeTrack(joint, bone);
        const keel::Track& turns = clip.tracks()[size_t{joint} * 2];
        const keel::Track& places = clip.tracks()[size_t{joint} * 2 + 1];
        for (size_t key = 0; key < turns.times.size(); ++key) {
            Ogre::TransformKeyFrame& frame = *track.createNodeKeyFrame(turns.times[key]);
            const float* const turn = &turns.values[key * 4];
            frame.setRotation({turn[3], turn[0], turn[1], turn[2]});
            frame.setTranslate(Ogre::Vector3(&places.values[key * 3]) - bone->getPosition());
        }
    }
}

} // namespace

struct OgreCharacter {
    explicit OgreCharacter(const Ogre::SkeletonPtr& shared) : skeleton(shared) {
        skeleton.load();
        skeleton._initAnimationState(&states);
    }

    Ogre::SkeletonInstance skeleton;
    Ogre::AnimationStateSet states;
};

struct OgreCrowd::State {
    SilentLog log;
    Ogre::Root root{"", "", ""};
    Ogre::SkeletonPtr skeleton = Ogre::SkeletonManager::getSingleton().create("figure", Ogre::RGN_DEFAULT, true);
    std::deque<OgreCharacter> characters;
};

OgreCrowd::OgreCrowd(const keel::Model& model, const std::vector<Gait>& gaits) : state_(std::make_unique<State>()) {
    Ogre::Skeleton& skeleton = *state_->skeleton;
    for (const keel::ModelNode& node : model.nodes) {
        Ogre::Bone* const bone = skeleton.createBone(node.name);
        bone->setPosition(Ogre::Vector3(&node.transform.position.x));
        if (node.parent) skeleton.getBone(static_cast<unsigned short>(*node.parent))->addChild(bone);
    }
    skeleton.setBindingPose();
    for (const keel::Clip& clip : model.clips) add_ogre_clip(skeleton, clip);
    for (const Gait& gait : gaits) {
        OgreCharacter& character = state_->characters.emplace_back(state_->skeleton);
        for (size_t clip = 0; clip < 2; ++clip) {
            Ogre::AnimationState& playing = *character.states.getAnimationState(model.clips[clip].name());
            playing.setEnabled(true);
            playing.setTimePosition(gait.time);
            playing.setWeight(clip == 0 ? 1 - gait.weight : gait.weight);
        }
    }
}

OgreCrowd::~OgreCrowd() = default;

void OgreCrowd::advance(float dt) {
    for (OgreCharacter& character : state_->characters) {
        for (Ogre::AnimationState* playing : character.states.getEnabledAnimationStates()) playing->addTime(dt);
        character.skeleton.setAnimationState(character.states);
        character.skeleton._updateTransforms();
    }
}

keel::mat4 OgreCrowd::joint_matrix(size_t character, size_t joint) const {
    const Ogre::Bone& bone = *state_->characters[character].skeleton.getBone(static_cast<unsigned short>(joint));
    const Ogre::Vector3& position = bone._getDerivedPosition();
    const Ogre::Quaternion& turn = bone._getDerivedOrientation();
    return keel::Transform{{position.x, position.y, position.z}, keel::quat(turn.w, turn.x, turn.y, turn.z)}.matrix();
}

} // namespace bench
