// coverage() in painting.cpp draws the same shapes without OpenGL.
VARYING vec4 colour;
VARYING vec2 corner;
VARYING vec2 style; // A SpriteShape and a Blend.

void MAIN()
{
    bool opaque = style.y > 1.5;
    bool circle = style.x < 0.5;
    bool triangle = style.x > 1.5 && style.x < 2.5;

    // How far inside the outline this is.
    vec2 away = abs(corner);
    float inside = circle ? 1.0 - length(corner)
                 : triangle ? min(0.9 * (0.5 - 0.5 * corner.y - away.x), corner.y + 0.8)
                 : 1.0 - max(away.x, away.y);
    float pixel = max(fwidth(corner.x), fwidth(corner.y));
    float cover = clamp(inside / min(pixel, 0.5), 0.0, 1.0);
    if (circle && !opaque) {
        float soft = clamp(inside * 1.25, 0.0, 1.0);
        cover = mix(soft * soft * (3.0 - 2.0 * soft), cover, clamp(pixel - 0.3, 0.0, 1.0));
    }

    // Premultiplied, so that one blend function serves all three modes.
    float alpha = cover * (opaque ? 1.0 : colour.a);
    FRAGCOLOR = vec4(colour.rgb * alpha, style.y > 0.5 && !opaque ? 0.0 : alpha);
}
