public class Creature {
    private int type, strength, hitpoints;
    private String name;
    public Creature(int newType, int newStrength, int newHit, String newName) {
        type = newType; strength = newStrength; hitpoints = newHit; name = newName;
    }
    public String getSpecies() {
        switch (type) {
            case 0: return "Human";
            case 1: return "Cyberdemon";
            case 2: return "Balrog";
            default: return "Elf";
        }
    }
    public String getName() { return name; }
    public int getStrength() { return strength; }
    public int getHitpoints() { return hitpoints; }
    public void setStrength(int s) { strength = s < 0 ? 0 : s; }
    public int getDamage() {
        int damage = (int) (Math.random() * strength) + 1;
        if ((type == 1 || type == 2) && Math.random() < 0.05) damage += 50;
        if (type == 3 && Math.random() < 0.1) damage *= 2;
        if (type == 2) damage += (int) (Math.random() * strength) + 1;
        System.out.println(getSpecies() + " attacks for " + damage + " points!");
        return damage;
    }
}
