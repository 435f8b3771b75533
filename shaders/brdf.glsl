// How a metallic and rough surface reflects, after appendix B of the glTF 2.0 specification.

const float dielectric_reflectance = 0.04;

// What does not change from one light to the next.
struct Reflector {
    vec3 normal;
    vec3 to_eye;
    float facing; // The cosine between those two.
    vec3 diffuse;
    vec3 head_on; // The share that is mirrored at normal incidence.
    float roughness;
};

Reflector reflector_of(Surface surface, vec3 to_eye) {
    // A perfect mirror would show a light of no size in no pixel.
    const float least_roughness = 0.05;
    float metallic = clamp(surface.metallic, 0, 1);
    return Reflector(surface.normal, to_eye, clamp(dot(surface.normal, to_eye), 1e-4, 1),
                     surface.color.rgb * (1 - metallic), mix(vec3(dielectric_reflectance), surface.color.rgb, metallic),
                     clamp(surface.roughness, least_roughness, 1));
}

// The BRDF times the cosine of incidence, and times pi, because a light of 1 makes a white matte surface white.
vec3 reflected_share(Reflector reflector, vec3 to_light) {
    float incidence = clamp(dot(reflector.normal, to_light), 0, 1);
    vec3 halfway = unit_or_zero(to_light + reflector.to_eye);
    float alpha = reflector.roughness * reflector.roughness;
    float alpha2 = alpha * alpha;

    float aligned = clamp(dot(reflector.normal, halfway), 0, 1);
    float spread = (1 - aligned * aligned) + aligned * aligned * alpha2;
    float masking = incidence * sqrt(mix(reflector.facing * reflector.facing, 1, alpha2)) +
                    reflector.facing * sqrt(mix(incidence * incidence, 1, alpha2));
    float specular = 0.5 * alpha2 / (spread * spread * masking);

    float slant = 1 - clamp(dot(reflector.to_eye, halfway), 0, 1);
    float grazing = slant * slant * slant * slant * slant;
    vec3 diffuse = reflector.diffuse * (1 - dielectric_reflectance) * (1 - grazing);
    return (diffuse + mix(reflector.head_on, vec3(1), grazing) * specular) * incidence;
}

// The share of even surroundings that is mirrored, by Karis's fit ("Physically Based Shading on Mobile", 2014).
vec3 mirrored_share(Reflector reflector) {
    vec4 fit = reflector.roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * reflector.facing)) * fit.x + fit.y;
    vec2 scale_and_bias = vec2(-1.04, 1.04) * grazing + fit.zw;
    vec3 one_bounce = max(reflector.head_on * scale_and_bias.x + scale_and_bias.y, 0);
    // Further bounces return what a rough metal would lose.
    return one_bounce * (1 + reflector.head_on * (1 / (scale_and_bias.x + scale_and_bias.y) - 1));
}
