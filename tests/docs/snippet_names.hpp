// What the manual's snippets may use without declaring it.
#pragma once

#include <keel/keel.hpp>

using namespace keel::literals;

extern int argc;
extern char** argv;
extern keel::App& app;
extern keel::Scene& scene;
extern keel::Camera camera;
extern keel::Node ship, hero, boss, gun, target, ground;
extern keel::Sound shot;
extern keel::Color sail_color;
extern float dt, speed;
