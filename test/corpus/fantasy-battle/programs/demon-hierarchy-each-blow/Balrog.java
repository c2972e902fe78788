public class Balrog extends Demon {
    public Balrog(String n, int s, int h) { super(n, s, h); }
    public String getSpecies() { return "Balrog"; }
    @Override public int getDamage() {
        int d = super.getDamage();
        int second = RNG.nextInt(getHitPoints()) + 1;
        System.out.println("Balrog speed attack inflicts " + second + " additional damage points!");
        return d + second;
    }
}
