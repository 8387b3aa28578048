VARYING vec4 colour;
VARYING vec2 corner;
VARYING vec2 style;

void MAIN()
{
    colour = COLOR;
    corner = UV0;
    style = UV1;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
