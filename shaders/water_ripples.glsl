// Ripples, as a sum of waves whose lengths share no period. Include it after water_ray.glsl.

layout(constant_id = water_wave_count_id) const uint wave_count = 8;

struct Ripples {
    vec3 normal;
    float blur;   // The share of the waves that are too small to show here.
    float mottle; // About -1..1, and fine.
    float gust;   // -1..1, and broad.
};

// Two parabolas that are close to a sine of this many periods, and far cheaper on a software driver.
float swing(float periods) {
    float centered = fract(periods) - 0.5;
    return centered * (16 * abs(centered) - 8);
}

float periods_at(vec4 wave, vec2 place) {
    return dot(wave.xy, place) + wave.z;
}

// A wave fades out before it is two pixels long, so nothing sparkles.
float sharpness(float periods) {
    return clamp(1.3 - 3.2 * fwidth(periods), 0, 1);
}

float sharp_swing(float periods) {
    return swing(periods) * sharpness(periods);
}

Ripples ripples_at(vec2 place) {
    float older = sharp_swing(periods_at(water.gusts[0], place));
    float newer = sharp_swing(periods_at(water.gusts[1], place) + 0.3 * older);
    float gust = 0.5 * (older + newer);

    vec2 bends = vec2(older, newer);

    vec2 slope = vec2(0);
    float shown = 0;
    float mottle = 0;
    for (uint i = 0; i < wave_count; ++i) {
        vec4 wave = water.waves[i];
        float periods = periods_at(wave, place);
        float share = sharpness(periods);
        // The longer waves bend and break each one's crests, which would otherwise form a grid.
        float bend = i % 2 == 0 ? bends.x : bends.y;
        float tilt = swing(periods + 0.2 * newer + 0.27 * older + 0.6 * bend) * share;
        slope += wave.xy * (wave.w * tilt * (1 + 0.4 * (i % 2 == 0 ? bends.y : bends.x)));
        shown += share;
        if (2 * i >= wave_count) mottle += tilt;
        older = newer;
        newer = tilt;
    }
    slope *= water.steepness;
    return Ripples(normalize(vec3(slope.x, 1, slope.y)), 1 - shown / wave_count, mottle * inversesqrt(wave_count), gust);
}
