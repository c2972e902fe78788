public class Elf extends Creature {
    public Elf(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Elf"; }
    @Override public int getDamage() {
        int d = super.getDamage();
        if (RNG.nextInt(10) == 0) { System.out.println("Magical attack inflicts " + d + " additional damage points!"); d *= 2; }
        return d;
    }
}
