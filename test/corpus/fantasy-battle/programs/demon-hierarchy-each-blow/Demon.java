public abstract class Demon extends Creature {
    protected Demon(String n, int s, int h) { super(n, s, h); }
    @Override public int getDamage() {
        int d = super.getDamage();
        if (RNG.nextInt(100) < 5) { System.out.println("Demonic attack inflicts 50 additional damage points!"); d += 50; }
        return d;
    }
}
