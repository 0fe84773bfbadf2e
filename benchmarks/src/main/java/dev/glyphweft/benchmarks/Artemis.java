package dev.glyphweft.benchmarks;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.systems.IteratingSystem;

/** artemis-odb, with mappers, int ids and an iterating system, and pooled components for churn. */
public final class Artemis {
  /** A place. Artemis makes components by reflection, so they are public. */
  public static final class Position extends Component {
    float x;
    float y;
  }

  /** A speed. */
  public static final class Velocity extends Component {
    float x;
    float y;
  }

  /** A place that is reused when it is removed. */
  public static final class PooledPosition extends PooledComponent {
    float x;
    float y;

    @Override
    protected void reset() {
      x = 0;
      y = 0;
    }
  }

  @SuppressWarnings("NullAway.Init") // Artemis injects the mappers.
  private static final class Movement extends IteratingSystem {
    ComponentMapper<Position> positions;
    ComponentMapper<Velocity> velocities;

    @SuppressWarnings("unchecked") // Aspect takes an array of classes.
    Movement() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    protected void process(int entity) {
      Position position = positions.get(entity);
      Velocity velocity = velocities.get(entity);
      position.x += velocity.x;
      position.y += velocity.y;
    }
  }

  private final World world;
  private final int[] ids;
  private int steps;

  private Artemis(WorldConfiguration configuration, int count) {
    world = new World(configuration.expectedEntityCount(count));
    ids = new int[count];
  }

  static Artemis empty(int count) {
    return new Artemis(new WorldConfiguration(), count);
  }

  static Artemis moving(int count) {
    Movement movement = new Movement();
    Artemis artemis = new Artemis(new WorldConfiguration().setSystem(movement), count);
    for (int i = 0; i < count; i++) {
      int entity = artemis.world.create();
      artemis.ids[i] = entity;
      movement.positions.create(entity);
      Velocity velocity = movement.velocities.create(entity);
      velocity.x = 1;
      velocity.y = -2;
    }
    return artemis;
  }

  void step() {
    world.process();
    steps++;
  }

  void checkMoved() {
    ComponentMapper<Position> positions = world.getMapper(Position.class);
    for (int entity : ids) {
      Position at = positions.get(entity);
      EntityBenchmark.check(
          at.x == (float) steps && at.y == -2f * (float) steps, "Artemis misplaced an entity.");
    }
  }

  void churn() {
    ComponentMapper<PooledPosition> positions = world.getMapper(PooledPosition.class);
    for (int i = 0; i < ids.length; i++) {
      ids[i] = world.create();
    }
    for (int i = 0; i < ids.length; i++) {
      positions.create(ids[i]).x = (float) i;
    }
    EntityBenchmark.check(positions.has(ids[0]), "Artemis lost a component.");
    for (int entity : ids) {
      positions.remove(entity);
    }
    for (int entity : ids) {
      world.delete(entity);
    }
    // Artemis puts off its bookkeeping until the world is processed; once is the least it needs.
    world.process();
    EntityBenchmark.check(!world.getEntityManager().isActive(ids[0]), "Artemis kept an entity.");
  }
}
