package dev.glyphweft.stage;

/**
 * What a stage's latest frame spent on weather and light, for a status line.
 *
 * @param drops the raindrops round the view
 * @param flakes the snowflakes round the view
 * @param updateMs the time taken to move the weather on
 * @param groundMs the time taken by wet and snowy ground
 * @param drawMs the time taken by rain, snow and lightning
 * @param lightMs the time taken by light, fog and cloud shadows, which are one pass
 */
public record WeatherFigures(
    int drops, int flakes, double updateMs, double groundMs, double drawMs, double lightMs) {}
