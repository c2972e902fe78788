public class Creature {
    public enum Kind { Balrog, Cyberdemon, Elf, Human }
    final String name;
    final Kind kind;
    int strength;
    final int hitPoints;
    public Creature(String name, Kind kind, int strength, int hitPoints) { this.name = name; this.kind = kind; this.strength = strength; this.hitPoints = hitPoints; }
    public int getDamage() { return kind == Kind.Balrog ? strike() + strike() : strike(); }
    private int strike() {
        int base = (int) (hitPoints * Math.random()) + 1;
        double p = Math.random();
        return switch (kind) {
            case Balrog, Cyberdemon -> p < 0.05 ? base + 50 : base;
            case Elf -> p < 0.10 ? base * 2 : base;
            case Human -> base;
        };
    }
}
