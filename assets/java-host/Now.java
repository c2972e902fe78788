package playgrade.host;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** The game's clock for java.time, with a `now()` for each type. */
public final class Now extends Clock {
  private final ZoneId zone;

  Now(ZoneId zone) {
    this.zone = zone;
  }

  @Override
  public ZoneId getZone() {
    return zone;
  }

  @Override
  public Clock withZone(ZoneId other) {
    return new Now(other);
  }

  @Override
  public Instant instant() {
    return Instant.ofEpochMilli(Chance.millis()).plusNanos(Chance.nanos() % 1_000_000);
  }

  public static final class OfInstant {
    public static Instant now() {
      return Instant.now(Hooks.systemUTC());
    }
  }

  public static final class OfLocalDate {
    public static LocalDate now() {
      return LocalDate.now(Hooks.systemUTC());
    }
  }

  public static final class OfLocalTime {
    public static LocalTime now() {
      return LocalTime.now(Hooks.systemUTC());
    }
  }

  public static final class OfLocalDateTime {
    public static LocalDateTime now() {
      return LocalDateTime.now(Hooks.systemUTC());
    }
  }

  public static final class OfZonedDateTime {
    public static ZonedDateTime now() {
      return ZonedDateTime.now(Hooks.systemUTC());
    }
  }
}
