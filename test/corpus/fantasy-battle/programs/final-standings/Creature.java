import java.util.Random;

public abstract class Creature {
    protected static final Random DICE = new Random();
    private String name;
    private int strength, hitPoints;

    public Creature(String name, int strength, int hitPoints) { this.name = name; this.strength = strength; this.hitPoints = hitPoints; }
    public abstract String getSpecies();
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public boolean isDead() { return strength == 0; }
    public void damage(int amount) { strength = Math.max(strength - amount, 0); }
    public int getDamage() { return DICE.nextInt(hitPoints) + 1; }
}

class Human extends Creature {
    public Human(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Human"; }
}

class Elf extends Creature {
    public Elf(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Elf"; }
    public int getDamage() { return DICE.nextInt(10) == 0 ? super.getDamage() * 2 : super.getDamage(); }
}

abstract class Demon extends Creature {
    public Demon(String n, int s, int h) { super(n, s, h); }
    public int getDamage() { return super.getDamage() + (DICE.nextInt(100) < 5 ? 50 : 0); }
}

class Cyberdemon extends Demon {
    public Cyberdemon(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Cyberdemon"; }
}

class Balrog extends Demon {
    public Balrog(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Balrog"; }
    public int getDamage() { return super.getDamage() + super.getDamage(); }
}
