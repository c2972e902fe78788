public class Creature {
    protected String name = "", species = "";
    protected int strength, hitPoints;
    public void setName(String n) { name = n; }
    public int getStrength() { return strength; }
    public int getHitPoints() { return hitPoints; }
    public int getDamage() { return (int) (Math.random() * hitPoints) + 1; }
    public boolean wound(int d) { strength = Math.max(0, strength - d); return strength == 0; }
}
class Human extends Creature { Human() { species = "Human"; strength = 95; hitPoints = 18; } }
class Elf extends Creature {
    Elf() { species = "Elf"; strength = 75; hitPoints = 20; }
    public int getDamage() { return super.getDamage() * (Math.random() < 0.1 ? 2 : 1); }
}
class Demon extends Creature { public int getDamage() { return super.getDamage() + (Math.random() < 0.05 ? 50 : 0); } }
class CyberDemon extends Demon { CyberDemon() { species = "Cyberdemon"; strength = 85; hitPoints = 16; } }
class Balrog extends Demon {
    Balrog() { species = "Balrog"; strength = 65; hitPoints = 14; }
    public int getDamage() { return super.getDamage() + super.getDamage(); }
}
